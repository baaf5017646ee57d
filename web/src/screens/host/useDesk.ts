import { computed, signal } from "@preact/signals";
import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { refusalTexts } from "../../platform/i18n/refusals";
import { Link } from "../../platform/net/link";
import type { AnyView } from "../../platform/net/view";
import type { Command, RoomCard, RoomSettings } from "../../protocol";

export interface Notice {
  text: string;
  refused?: boolean;
  undo?: Command;
  undoLabel?: string;
}

export interface Question {
  title: string;
  body: string;
  warning?: string | false;
  /** The label of the button that agrees. */
  verb: string;
  danger?: boolean;
  command: Command;
}

export interface OpenQuestion extends Question {
  phase: number;
  close(done: boolean): void;
}

const ROLL = ["room", "room_name", "phase", "members", "seats", "veiled", "offline"] as const;

/** The moderator's hold on one room, and whatever lies over the page: a sheet, a question, a notice. */
export class Desk<V extends AnyView = AnyView> {
  readonly link: Link<V>;
  readonly sheet = signal<VNode | null>(null);
  readonly question = signal<OpenQuestion | null>(null);
  readonly notice = signal<Notice | null>(null);
  /** The player's screen that has taken the desk's place: the host's own, or a guest's. */
  readonly seat = signal<"own" | { member: string } | null>(null);
  /** While the host plays, their link as a player. */
  readonly ownLink = signal<Link | null>(null);
  /** When this desk last sent a command, by `performance.now()`. */
  sentAt = -Infinity;
  private settingsSaved: Promise<boolean> = Promise.resolve(true);
  private readonly rollFields = ROLL.map((field) => [field, computed(() => this.view[field])] as const);
  private readonly rollView = computed(() =>
    Object.fromEntries(this.rollFields.map(([field, { value }]) => [field, value])),
  );

  constructor(readonly room: RoomCard) {
    this.link = new Link(room.id, "desk");
  }

  /** Reading it while rendering subscribes to it. */
  get view(): V {
    return this.link.view.value ?? ({} as V);
  }

  /** The fields that list people and groups. Whatever reads only these is not redrawn by votes and answers. */
  get roll(): AnyView {
    return this.rollView.value;
  }

  /** Whether the room obeyed. A refusal is shown to the moderator. */
  async send(command: Command, phase?: number): Promise<boolean> {
    if (this.notice.peek()?.refused) this.notice.value = null;
    this.sentAt = performance.now();
    const refusal = await this.link.send(command, phase);
    if (refusal) this.notice.value = { text: refusalTexts()[refusal], refused: true };
    return !refusal;
  }

  /** The room takes its settings whole, so each change waits until the view shows the one before it. */
  changeSettings(change: Partial<RoomSettings>): Promise<boolean> {
    this.settingsSaved = this.settingsSaved.then(() =>
      this.send({ type: "set_customs", customs: { ...(this.view.customs as RoomSettings), ...change } }),
    );
    return this.settingsSaved;
  }

  /** Asks first. Whether the moderator agreed and the room obeyed. */
  confirm(question: Question): Promise<boolean> {
    return new Promise((resolve) => {
      const close = (done: boolean) => {
        if (this.question.peek() === asked) this.question.value = null;
        resolve(done);
      };
      const asked = { ...question, phase: this.view.phase?.id ?? 0, close };
      this.question.value = asked;
    });
  }

  open(sheet: VNode): void {
    this.notice.value = null;
    this.sheet.value = sheet;
  }

  /** Puts the sheet away once its action has succeeded. */
  async closeAfter(action: Promise<boolean>): Promise<boolean> {
    const sheet = this.sheet.peek();
    const done = await action;
    if (done && this.sheet.peek() === sheet) this.close();
    return done;
  }

  close(): void {
    this.sheet.value = null;
  }

  sit(seat: Desk["seat"]["value"]): void {
    this.close();
    this.seat.value = seat;
  }

  actFor(member: string): void {
    this.sit({ member });
  }

  /** Puts away all that lies over the page. */
  clear(): void {
    this.question.peek()?.close(false);
    this.sit(null);
  }
}

export const DeskContext = createContext<Desk | null>(null);

export const useDesk = () => useContext(DeskContext) as Desk;
