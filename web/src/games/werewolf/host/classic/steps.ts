import { signal } from "@preact/signals";
import { recall, remember } from "../../../../platform/net/storage";
import type { Call } from "../../../../protocol";
import { roleName } from "../../terms";
import { t } from "../locales";
import type { WerewolfDesk } from "../useWerewolfDesk";

const KEY = "classic-step";

/** As `room:phase:step`. The room does not know how far the calling has got, so this device remembers. */
const reached = signal(recall(KEY) ?? "");

/** A classic night runs through dusk (step 0), each call in turn, and dawn. */
export function stepsOf(desk: WerewolfDesk) {
  const calls = desk.view.calls ?? [];
  const night = `${desk.room.id}:${desk.view.phase?.id}:`;
  const lastRecorded = calls.map((call) => call.pick !== null).lastIndexOf(true) + 1;
  const step = reached.value.startsWith(night) ? Number(reached.value.slice(night.length)) : lastRecorded;
  return {
    calls,
    step,
    call: calls[step - 1],
    goTo(next: number) {
      reached.value = night + next;
      remember(KEY, reached.value);
      scrollTo(0, 0);
    },
  };
}

/** As it is called aloud: "Gözcü B". */
export const callName = ({ role, sign }: Call) =>
  role === "vampire" ? t("steps.vampires") : [roleName(role), sign].filter(Boolean).join(" ");

/** Whether anybody will point. If not, the call is only for the room's ears. */
export const takesPick = ({ pretend }: Call) => pretend !== "dead" && pretend !== "idle";

export const unrecorded = (call: Call) => takesPick(call) && call.pick === null && !call.locked;

export const owedResult = ({ role, pick, result }: Call) =>
  (role === "seer" || role === "medium") && pick !== null && pick !== "pass" && !result;

export const missedLine = (calls: Call[]) => `${t("steps.missed")}: ${calls.map(callName).join(", ")}.`;
