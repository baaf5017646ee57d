import { signal } from "@preact/signals";
import type { Link } from "../../../platform/net/link";
import type { AnyView } from "../../../platform/net/view";
import type { ChannelRow } from "../../../protocol";
import { messagesIn } from "../reading";

/** What a guest has typed and read. It outlives the sheet, which closes with each phase. */
class Notebook {
  /** By channel, so that words meant for one are never sent to another. */
  readonly drafts = signal<Record<string, string>>({});
  /** Nobody can see the screen, so the night's channel needs no holding. */
  readonly alone = signal(false);
  private readonly read = signal<Record<string, number>>({});

  setDraft(channel: string, text: string): void {
    this.drafts.value = { ...this.drafts.peek(), [channel]: text };
  }

  markRead(channel: string, n: number): void {
    if (this.read.peek()[channel] !== n) this.read.value = { ...this.read.peek(), [channel]: n };
  }

  /** Never any in a secret channel: a neighbour would see the count. */
  unread(view: AnyView, channel: ChannelRow): number {
    if (channel.kind === "team") return 0;
    const read = this.read.value[channel.id] ?? 0;
    return messagesIn(view, channel.id).filter(({ n, by }) => n > read && by.id !== view.me?.id).length;
  }
}

const notebooks = new WeakMap<Link, Notebook>();

/** Guests who share a phone have one each. */
export function notebookOf(link: Link): Notebook {
  if (!notebooks.has(link)) notebooks.set(link, new Notebook());
  return notebooks.get(link) as Notebook;
}
