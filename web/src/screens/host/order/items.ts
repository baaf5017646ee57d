import {
  Coffee,
  Gamepad2,
  Handshake,
  ListOrdered,
  type LucideIcon,
  PartyPopper,
  Trophy,
} from "lucide-preact";
import type { ShowRow, SlideKind } from "../../../protocol";
import { gameNamed } from "../../registry";
import { hostPartOf } from "../hostPart";
import { t } from "./locales";

export const SLIDE_ICONS: Record<SlideKind, LucideIcon> = {
  welcome: PartyPopper,
  break: Coffee,
  sponsor: Handshake,
  standings: ListOrdered,
  ceremony: Trophy,
};

type Item = Pick<ShowRow, "kind" | "game">;

export const iconOf = ({ kind, game = "" }: Item) =>
  kind === "game" ? (hostPartOf(game)?.icon ?? Gamepad2) : SLIDE_ICONS[kind];

export const nameOf = ({ kind, game }: Item) =>
  kind === "game" ? (gameNamed(game)?.names().title ?? "") : t(`kinds.${kind}`);

export const showName = ({ name, branding }: { name: string; branding: { title: string } }) =>
  name.trim() || branding.title.trim() || t("unnamed");
