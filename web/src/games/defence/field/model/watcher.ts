import type { Body, Enemy, Unit } from "./bodies";

export type Change = "built" | "upgraded" | "moved" | "sold" | "summoned" | "dismissed";

/** Told of what happens at the moment that it is to be shown. Places are the screen's way round. */
export interface Watcher {
  born(enemy: Enemy): void;
  hurt(enemy: Enemy, amount: number): void;
  died(enemy: Enemy, bounty: number): void;
  leaked(enemy: Enemy, lives: number): void;
  teleported(enemy: Enemy, fromX: number, fromY: number): void;
  shot(unit: Unit, target: Enemy, special: boolean): void;
  arc(unit: Unit, from: Enemy, to: Enemy): void;
  cue(name: string, x: number, y: number, amount: number, source: Body | undefined): void;
  changed(unit: Unit, change: Change): void;
}
