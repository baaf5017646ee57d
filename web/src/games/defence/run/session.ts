import { type ReadonlySignal, signal } from "@preact/signals";
import type { Catalogue, CatalogueMap, Denial, Order, PowerId, RunView } from "../protocol";
import { type RunState, SPECTATOR } from "./state";

export type Cell = [x: number, y: number];
export type Speed = 1 | 2 | 3 | 4;

/** A page's connection to one run. It mends itself, and repeats an order until it is answered. */
export interface RunLink {
  readonly state: RunState;
  /** `gone`: the run has been replaced or closed. `full`: the server plays as many runs as it may. */
  readonly status: ReadonlySignal<"connecting" | "live" | "reconnecting" | "gone" | "full">;
  /** As the server has it. A run that is opened during a wave is paused. */
  readonly pace: ReadonlySignal<{ speed: Speed; paused: boolean }>;
  /** Resolves once the order is stored, after the frame that shows it. */
  order(order: Exclude<Order, { type: "walk" }>): Promise<Denial | "unavailable" | null>;
  /** Sends the hero to a point. Only the latest counts, and none is answered. */
  steer(to: [x: number, y: number]): void;
  setPace(pace: { speed: Speed; paused: boolean }): void;
  close(): void;
}

/** What the next tap on the field does. With none, it selects what is there. */
export type Tool =
  | { kind: "build"; tower: string }
  | { kind: "move"; from: Cell }
  | { kind: "power"; power: PowerId }
  | { kind: "walk" };

export type Selection = { kind: "tower" | "hero" | "enemy"; id: number } | { kind: "cell"; at: Cell };

export interface EnemyReading {
  id: number;
  kind: string;
  health: number;
  full: number;
  /** The Stagger bar, in percent. */
  stagger: number;
  signs: number;
  elite: boolean;
}

/** What the field and the panels of one battle share. */
export class Session {
  readonly tool = signal<Tool | null>(null);
  readonly selection = signal<Selection | null>(null);
  /** A range to show round the selected tower or cell in place of its own, as for a card under the pointer. */
  readonly previewRange = signal<number | null>(null);
  /** The direction keys that are held, as the screen has them: each of x and y is -1, 0 or 1. */
  readonly heading = signal<[x: number, y: number]>([0, 0]);
  /** The keyboard's cell, while the keyboard is choosing one. */
  readonly cursor = signal<Cell | null>(null);
  /** The last order that was refused. A new object each time, so that a second refusal shows too. */
  readonly refused = signal<{ why: Denial | "unavailable" } | null>(null);
  /** The field keeps these two. */
  readonly bosses = signal<EnemyReading[]>([]);
  readonly selectedEnemy = signal<EnemyReading | null>(null);
  /** Cells that the field lights for a beginner. A tap near one means it. */
  readonly suggested = signal<Cell[]>([]);
  /** Whether the field makes no sound. */
  silent = false;
  /** Where the field shows a point of the map, from 0 to 1 across and down. The field sets it. */
  locate = (_point: Cell): Cell => [0, 0];
  readonly mode: RunView["mode"];
  /** The only part of the map that this page's player may use, on a map that is shared out. */
  readonly island: CatalogueMap["islands"][number] | undefined;
  /** Where this page's player may build. */
  readonly sites: Cell[];

  constructor(
    readonly link: RunLink,
    readonly catalogue: Catalogue,
    readonly map: CatalogueMap,
  ) {
    const { run, seat } = link.state;
    this.mode = run.peek()?.mode ?? "solo";
    this.island = map.islands[seat];
    this.sites = seat === SPECTATOR ? [] : this.within(map.buildable);
  }

  /** Those that are on the player's island, if there is one. */
  within(cells: Cell[]): Cell[] {
    if (!this.island) return cells;
    const [left, top, width, height] = this.island;
    return cells.filter(([x, y]) => x >= left && x < left + width && y >= top && y < top + height);
  }

  get state(): RunState {
    return this.link.state;
  }

  /** Resolves to whether it was carried out. */
  async order(order: Parameters<RunLink["order"]>[0]): Promise<boolean> {
    if (this.state.seat === SPECTATOR) return false;
    const why = await this.link.order(order);
    if (why) this.refused.value = { why };
    return !why;
  }
}
