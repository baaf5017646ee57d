import { batch, computed, effect, signal } from "@preact/signals";
import { Link, tokenFor } from "../../../platform/net/link";
import { randomId } from "../../../platform/net/storage";
import {
  type Key,
  recallKeys,
  recallTabState,
  rememberKeys,
  rememberTabState,
  type TabState,
} from "./stored";

/**
 * The guests who play one room on this phone: its owner, and any who were rescued onto it. Each has a
 * link of their own, so that all stay online and the server alone says who is a member.
 */
export class SeatTokens {
  readonly keys = signal<Key[]>([]);
  readonly tabState = signal<TabState>({});
  readonly guests = computed(() =>
    this.keys.value.flatMap(({ token }) => {
      const me = this.linkOf(token).view.value?.me;
      return me ? [{ token, id: me.id, name: me.name }] : [];
    }),
  );

  private readonly links = new Map<string, Link>();

  constructor(private readonly room: string) {
    this.keys.value = recallKeys(room) ?? [{ token: tokenFor(room) }];
    this.tabState.value = recallTabState(room);
    this.takeCode();
    // A camera opens the code in a new tab, or in this one with no reload.
    addEventListener("hashchange", () => this.takeCode());
    const catchUp = () => document.hidden || this.reread();
    addEventListener("storage", catchUp);
    document.addEventListener("visibilitychange", catchUp);
    effect(() => rememberTabState(room, this.tabState.value));
    effect(() => this.decide());
  }

  linkOf(token: string): Link {
    const link = this.links.get(token) ?? new Link(this.room, "player", { token });
    this.links.set(token, link);
    return link;
  }

  keyOf(token: string | null | undefined): Key | undefined {
    return this.keys.value.find((key) => key.token === token);
  }

  hold(token: string | null): void {
    this.tabState.value = { holder: token };
  }

  /** Covers the screen, and lets go of a borrowed key that the room has ended. */
  pass(token: string): void {
    const ended = this.linkOf(token).view.value?.replaced;
    batch(() => {
      if (ended) this.change((keys) => keys.filter((key, place) => place === 0 || key.token !== token));
      this.hold(null);
    });
  }

  /** After a refused code the tab is as it was before. */
  giveUpClaim(): void {
    const { claim, holder } = this.tabState.value;
    batch(() => {
      this.change((keys) => keys.filter((key) => key.token !== claim));
      this.tabState.value = { holder };
    });
  }

  /** Swaps a key that the room has ended for one that it has never seen. */
  renew(ended: string): void {
    const token = randomId(16);
    batch(() => {
      this.change((keys) => keys.map((key) => (key.token === ended ? { token } : key)));
      this.hold(token);
    });
  }

  /** The key is stored before the code is spent, so that no reload or lost answer can lose the seat. */
  private takeCode(): void {
    const secret = new URLSearchParams(location.hash.slice(1)).get("rescue");
    if (!secret) return;
    batch(() => {
      this.reread();
      const key = this.keys.value.find((one) => one.secret === secret) ?? { token: randomId(16), secret };
      this.change((keys) => [...keys.filter(({ token }) => token !== key.token), key]);
      this.tabState.value = { ...this.tabState.value, claim: key.token };
    });
    history.replaceState(null, "", location.pathname + location.search);
  }

  /** Opens a guest's screen unasked only if nobody else plays on this phone. */
  private decide(): void {
    const { holder, claim } = this.tabState.value;
    const [keys, guests] = [this.keys.value, this.guests.value];
    if (claim && this.keyOf(claim)) {
      if (guests.some(({ token }) => token === claim)) this.tabState.value = {};
      return;
    }
    if (holder === null ? guests.length > 0 : this.keyOf(holder)) return;
    const links = keys.map(({ token }) => this.linkOf(token));
    if (links.length > 1 && !links.every((link) => link.view.value || link.refusal.value)) return;
    // A member who is rescued onto their own phone is behind both keys for an instant.
    const shared = new Set(guests.map(({ id }) => id)).size > 1;
    this.hold(shared ? null : ((guests[guests.length - 1] ?? keys[0])?.token ?? null));
  }

  private change(edit: (keys: Key[]) => Key[]): void {
    rememberKeys(this.room, this.adopt(edit(recallKeys(this.room) ?? this.keys.value)));
  }

  private reread(): void {
    this.adopt(recallKeys(this.room) ?? this.keys.value);
  }

  private adopt(keys: Key[]): Key[] {
    this.keys.value = keys;
    for (const [token, link] of this.links) {
      if (!this.keyOf(token) && this.links.delete(token)) link.close();
    }
    return keys;
  }
}
