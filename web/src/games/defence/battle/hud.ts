import { batch, computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { CELL } from "../constants";
import { towerAt } from "../field/input";
import type { Order, Priority } from "../protocol";
import { type Cell, type RunLink, type Selection, Session, type Speed, type Tool } from "../run/session";
import { SPECTATOR } from "../run/state";
import { settings } from "../settings";
import { play } from "../sound";
import { t } from "./locales";

type Pace = RunLink["pace"]["value"];

const PACE_ANSWER_MS = 1000;
const PRIORITIES: Priority[] = ["first", "last", "strongest", "nearest"];

const SOUNDS: Partial<Record<Order["type"], string>> = {
  sell: "sell",
  move: "move",
  buy_book: "book",
  learn: "learn",
  build: "build",
  upgrade: "upgrade",
  aim: "select",
};

/** A session with what only the panels need, and the actions that buttons and keys share. */
export class Hud extends Session {
  /** A panel that belongs to nothing on the field. */
  readonly drawer = signal<"waves" | "bag" | null>(null);
  /** A solo run waits while one is open. */
  readonly sheet = signal<"menu" | "talents" | null>(null);
  /** The last order that was carried out. */
  readonly done = signal<Order | null>(null);
  /** Whether the hero has moved since the page opened. */
  readonly walked = signal(false);
  /** For screen readers. */
  readonly news = signal("");
  /** In the map's pixels. It changes at every frame, so nothing renders from it. */
  heroAt: [x: number, y: number] = [(this.map.start[0] + 0.5) * CELL, (this.map.start[1] + 0.5) * CELL];

  /** The players', by seat. */
  readonly names = signal<string[]>([]);
  /** Whether this page has a say in waves, speed and pauses. */
  readonly setsPace = this.mode !== "siege" && this.state.seat !== SPECTATOR;

  readonly playing = computed(() => this.state.run.value?.result === "playing");
  readonly fighting = computed(() => {
    const run = this.state.run.value;
    return !!run && run.wave > run.cleared;
  });
  readonly tower = computed(() => {
    const selection = this.selection.value;
    return selection?.kind === "tower" ? this.state.towers.value[selection.id] : undefined;
  });
  /** Whole seconds of the game's time until the hero's ability is ready. */
  readonly cooldown = computed(() =>
    Math.max(0, Math.ceil(((this.state.hero.value?.ready_at ?? 0) - this.state.tick.value) / 10)),
  );

  private readonly askedPace = signal<Pace | null>(null);
  private paceTimer?: number;
  /** As last asked for, so that a second tap counts from the first even on a slow link. */
  readonly pace = computed(() => this.askedPace.value ?? this.link.pace.value);

  private readonly unanswered = new Set<string>();

  /** The same order is not given again before its outcome shows, so an impatient second tap buys nothing. */
  override async order(order: Parameters<Session["order"]>[0]): Promise<boolean> {
    const { tiers, books } = this.tower.peek() ?? {};
    const key = JSON.stringify([order, tiers, books]);
    if (this.unanswered.has(key)) return false;
    this.unanswered.add(key);
    const done = await super.order(order);
    this.unanswered.delete(key);
    if (!done) return false;
    this.done.value = order;
    const legendary = order.type === "upgrade" && this.tower.peek()?.upgrades[order.path] === null;
    play(legendary ? "legendary" : (SOUNDS[order.type] ?? ""));
    return true;
  }

  nameOf(seat: number): string {
    return this.names.value[seat] || t("together.player", { number: seat + 1 });
  }

  owns({ player }: { player: number }): boolean {
    return player === this.state.seat;
  }

  /** Drops whatever else was chosen. */
  show(what: { selection?: Selection; drawer?: "waves" | "bag"; tool?: Tool } = {}): void {
    batch(() => {
      this.selection.value = what.selection ?? null;
      this.drawer.value = what.drawer ?? null;
      this.tool.value = what.tool ?? null;
      this.previewRange.value = null;
    });
  }

  toggleDrawer(drawer: "waves" | "bag"): void {
    this.show(this.drawer.value === drawer ? {} : { drawer });
  }

  toggleHero(): void {
    const id = this.state.me.value?.hero;
    const selection = this.selection.value;
    const open = selection?.kind === "hero" && selection.id === id;
    this.show(open || id === undefined ? {} : { selection: { kind: "hero", id } });
  }

  /** Builds on the selected cell, or else takes the class in hand or puts it back. */
  async pick(tower: string): Promise<void> {
    const [selection, tool] = [this.selection.value, this.tool.value];
    const denial = this.state.me.value?.shop[tower]?.denial;
    if (denial) this.refused.value = { why: denial };
    else if (selection?.kind !== "cell") {
      this.show(tool?.kind === "build" && tool.tower === tower ? {} : { tool: { kind: "build", tower } });
    } else if (await this.order({ type: "build", tower, at: selection.at })) {
      const id = towerAt(this, selection.at);
      if (id && this.selection.value === selection) this.show({ selection: { kind: "tower", id } });
    }
  }

  upgrade(path: number): void {
    const at = this.tower.value?.at;
    if (at) this.order({ type: "upgrade", at, path });
  }

  moveTower(): void {
    const tower = this.tower.value;
    if (tower && this.owns(tower)) this.tool.value = { kind: "move", from: tower.at };
  }

  /** Of the selected tower, or else of the hero. */
  nextPriority(): void {
    const tower = this.tower.value;
    const now = (tower ?? this.state.hero.value)?.priority ?? "first";
    const priority = PRIORITIES[PRIORITIES.indexOf(now) + 1] ?? "first";
    this.order({ type: "aim", at: tower?.at ?? null, priority });
  }

  /** In an arena it says that the player is ready, or takes that back. */
  async callWave(): Promise<void> {
    const wave = this.state.next.value?.number;
    if (!wave || !this.setsPace) return;
    const called = await this.order(
      this.state.me.value?.ready ? { type: "wait" } : { type: "call_wave", wave },
    );
    if (called && this.mode === "solo" && !this.sheet.value) this.setPaused(false);
  }

  setPaused(paused: boolean): void {
    const pace = this.pace.peek();
    if (pace.paused !== paused) this.askPace({ ...pace, paused });
  }

  nextSpeed(): void {
    const pace = this.pace.value;
    const top = settings.value.fourthSpeed ? 4 : 3;
    this.askPace({ ...pace, speed: (pace.speed >= top ? 1 : pace.speed + 1) as Speed });
  }

  private askPace(pace: Pace): void {
    if (!this.setsPace) return;
    this.askedPace.value = pace;
    this.link.setPace(pace);
    clearTimeout(this.paceTimer);
    this.paceTimer = window.setTimeout(() => {
      this.askedPace.value = null;
    }, PACE_ANSWER_MS);
  }

  /** Where the keyboard's cursor starts. */
  cellOfInterest(): Cell {
    const selection = this.selection.peek();
    if (selection?.kind === "cell") return selection.at;
    return this.tower.peek()?.at ?? [Math.floor(this.heroAt[0] / CELL), Math.floor(this.heroAt[1] / CELL)];
  }
}

export const HudContext = createContext<Hud | null>(null);

export const useHud = () => useContext(HudContext) as Hud;
