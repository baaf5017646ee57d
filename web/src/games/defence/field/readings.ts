import type { Signal } from "@preact/signals";
import type { Session } from "../run/session";
import type { World } from "./model/World";

function update<Value>(signal: Signal<Value>, value: Value): void {
  if (JSON.stringify(signal.peek()) !== JSON.stringify(value)) signal.value = value;
}

/** Tells the panels of the bosses and of the selected enemy, which is let go once it is gone. */
export function publishReadings(session: Session, { enemies }: World): void {
  const bosses = [...enemies.values()].filter((enemy) => enemy.boss);
  update(
    session.bosses,
    bosses.map((boss) => boss.reading),
  );
  const selection = session.selection.peek();
  const selected = selection?.kind === "enemy" ? enemies.get(selection.id) : undefined;
  update(session.selectedEnemy, selected?.reading ?? null);
  if (selection?.kind === "enemy" && !selected) session.selection.value = null;
}
