import {
  Crosshair,
  DoorOpen,
  Eye,
  Flag,
  Gavel,
  Hourglass,
  type LucideIcon,
  MessagesSquare,
  Moon,
  Scale,
  ShieldCheck,
  Skull,
  Sunrise,
  Trophy,
} from "lucide-preact";
import type { News, VillageRow } from "../../../../protocol";
import { t } from "./locales";
import { sideName } from "./words";

export interface State {
  icon: LucideIcon;
  /** It begins with what matters, since a small plate cuts it short. */
  text: string;
  /** Whom it befell: with the icon, all that the smallest plate has room for. */
  name?: string;
  tone?: "grave" | "bright";
}

/** How a village stands: its ending, its trial, or else what last befell it today. */
export function stateOf({ winner, phase, accused }: VillageRow, latest?: News): State {
  if (winner === null) return { icon: Flag, text: t("state.unfinished") };
  if (winner) return { icon: Trophy, text: sideName(winner) };
  switch (phase) {
    case "gathering":
      return { icon: DoorOpen, text: t("state.gathering") };
    case "intro":
      return { icon: Eye, text: t("state.intro") };
    case "night":
      return { icon: Moon, text: t("state.asleep") };
    case "shot":
      return { icon: Crosshair, text: t("state.aiming"), tone: "bright" };
    case "defence":
    case "vote":
    case "revote":
      return {
        icon: Scale,
        text: t("state.accused", { name: accused?.name ?? "" }),
        name: accused?.name,
        tone: "bright",
      };
  }
  const idle = phase === "waiting";
  return (
    (latest && stateAfter(latest)) ?? {
      icon: idle ? Hourglass : MessagesSquare,
      text: idle ? t("state.waiting") : t("state.awake"),
    }
  );
}

function stateAfter({ kind, seats }: News): State | undefined {
  const name = seats.map((house) => house.name).join(", ");
  switch (kind) {
    case "hanged":
      return { icon: Gavel, text: t("state.hanged", { name }), name, tone: "grave" };
    case "spared":
    case "pardoned":
      return { icon: ShieldCheck, text: t("state.spared", { name }), name };
    case "no_trial":
      return { icon: Scale, text: t("state.noTrial") };
    case "removal":
      return { icon: DoorOpen, text: t("state.left", { name }), name };
    case "dawn":
    case "shot":
    case "grief":
      if (name) return { icon: Skull, text: t("state.died", { name }), name, tone: "grave" };
      return kind === "dawn" ? { icon: Sunrise, text: t("state.quiet") } : undefined;
    default:
      return undefined;
  }
}

/** Today's last news. A role that is made public shows on its house, and is no news of its own. */
export const latestOf = (news: News[] | undefined, round: number) =>
  news?.filter((one) => one.round === round && one.kind !== "reveal").pop();
