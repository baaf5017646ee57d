import { signal } from "@preact/signals";
import { recall, remember } from "../../../../platform/net/storage";
import type { Call } from "../../../../protocol";
import { roleName } from "../../terms";
import { t } from "../locales";
import type { WerewolfDesk } from "../useWerewolfDesk";

const KEY = "classic-step";

/** As `room:phase:step`. The room does not know how far the calling has got, so this device remembers. */
const reached = signal(recall(KEY) ?? "");

/** One waking of a role. */
export interface Turn {
  call: Call;
  /** It is woken a second time, for its result. */
  again: boolean;
  /** Its result, if it has one, is shown in this turn. */
  tells: boolean;
}

/** Where results wait for every pick, whoever asks is woken again for theirs. The last to pick need not be. */
export function turnsOf(calls: Call[]): Turn[] {
  const waiting = calls.slice(0, -1).filter(({ asks }) => asks === "last");
  return [
    ...calls.map((call) => ({ call, again: false, tells: !waiting.includes(call) })),
    ...waiting.map((call) => ({ call, again: true, tells: true })),
  ];
}

/** A classic night runs through dusk (step 0), each turn, and dawn. */
export function stepsOf(desk: WerewolfDesk) {
  const calls = desk.view.calls ?? [];
  const night = `${desk.room.id}:${desk.view.phase?.id}:`;
  const lastRecorded = calls.map((call) => call.pick !== null).lastIndexOf(true) + 1;
  const step = reached.value.startsWith(night) ? Number(reached.value.slice(night.length)) : lastRecorded;
  const turns = turnsOf(calls);
  return {
    calls,
    turns,
    step,
    turn: turns[step - 1],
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

export const turnName = ({ call, again }: Turn) =>
  again ? t("steps.again", { name: callName(call) }) : callName(call);

/** Whether anybody will point. If not, the call is only for the room's ears. */
export const takesPick = ({ pretend }: Call) => pretend !== "dead" && pretend !== "idle";

export const unrecorded = (call: Call) => takesPick(call) && call.pick === null && !call.locked;

export const owedResult = ({ call: { asks, pick, result }, tells }: Turn) =>
  tells && Boolean(asks) && pick !== null && pick !== "pass" && !result;

export const missedLine = (calls: Call[]) => `${t("steps.missed")}: ${calls.map(callName).join(", ")}.`;
