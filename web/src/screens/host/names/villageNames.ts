import { t } from "../locales";
import { identity } from "../people/pastedNames";

/** A trade or a corner of the village that nobody goes by. They are numbered once all are taken. */
export function villageName(kind: "person" | "group", taken: string[]): string {
  const used = new Set(taken.map(identity));
  const names = t.list(`villageNames.${kind}`);
  for (let round = 1; ; round++) {
    const free = names
      .map((name) => (round > 1 ? `${name} ${round}` : name))
      .filter((name) => !used.has(identity(name)));
    const drawn = free[Math.floor(Math.random() * free.length)];
    if (drawn) return drawn;
  }
}
