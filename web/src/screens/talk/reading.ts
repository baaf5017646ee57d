import type { AnyView } from "../../platform/net/view";
import type { ChannelRow } from "../../protocol";
import { t } from "./locales";

export const KINDS = ["room", "table", "team", "out"] as const;

const byNumber = (one: { n: number }, other: { n: number }) => one.n - other.n;

export const channelsIn = (view: AnyView) =>
  Object.values(view.channels ?? {}).sort(
    (one, other) =>
      KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) ||
      (one.name ?? "").localeCompare(other.name ?? "", undefined, { numeric: true }),
  );

/** The oldest first. */
export const messagesIn = (view: AnyView, channel: string) =>
  Object.values(view.messages ?? {})
    .filter((message) => message.channel === channel)
    .sort(byNumber);

/** In the one channel that the whole village reads, and so the only one that may be quoted. */
export const latestToAll = (view: AnyView) =>
  messagesIn(view, channelsIn(view).find(({ kind }) => kind === "room")?.id ?? "").pop();

export const handsIn = (view: AnyView) => Object.values(view.hands ?? {}).sort(byNumber);

/** The same for a vampire's channel as for a villager's notes. */
export const labelOf = (channel: ChannelRow) => t(`kinds.${channel.kind}`);
