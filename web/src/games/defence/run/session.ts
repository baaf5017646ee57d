import { type ReadonlySignal, signal } from "@preact/signals";
import type { Catalogue, CatalogueMap, Denial, Order, PowerId } from "../protocol";
import type { RunState } from "./state";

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

/** Known from the first frame on. */
export const mapOf = (link: RunLink, catalogue: Catalogue): CatalogueMap | undefined =>
  catalogue.maps.find(({ id }) => id === link.state.run.value?.map);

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
  /** Whether the field makes no sound. */
  silent = false;

  constructor(
    readonly link: RunLink,
    readonly catalogue: Catalogue,
    readonly map: CatalogueMap,
  ) {}

  get state(): RunState {
    return this.link.state;
  }

  /** Resolves to whether it was carried out. */
  async order(order: Parameters<RunLink["order"]>[0]): Promise<boolean> {
    const why = await this.link.order(order);
    if (why) this.refused.value = { why };
    return !why;
  }
}
