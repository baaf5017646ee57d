import { FEWEST_SEATS, MOST_GROUPS } from "../../../../platform/constants";
import { inGroups } from "../../../../platform/net/reading";
import { occupied, seats } from "../../../../screens/host/roster";
import { isNumbered, villagesOf } from "../view";
import { scatterOver, tablesFor } from "./reshuffle";
import type { Compere } from "./useCompere";

export type Way = "same" | "keep" | "reshuffle" | "final";

/** The ways on from a game's end, and what each does in the next lobby. */
export function waysOn(desk: Compere): Partial<Record<Way, () => unknown>> {
  const { view } = desk;
  const villages = villagesOf(view);
  const several = villages.length > 1;
  const tables = tablesFor(view.headcount ?? 0, occupied(view).length);
  const drawn = villages.map(({ id, number, name }) => ({
    name: `${number} ${name}`,
    members: (view.village_houses?.[id] ?? []).map((house) => house.id),
  }));
  return {
    ...(inGroups(view) && { same: () => null }),
    ...(isNumbered(view) &&
      several &&
      drawn.length <= MOST_GROUPS && { keep: () => makeGroups(desk, drawn) }),
    reshuffle: () => inGroups(view) && desk.send(scatterOver(tables)),
    ...(several && { final: () => desk.send({ type: "call_final", called: true }) }),
  };
}

/** Drawn tables are drawn anew at every start, unless they have become groups. It stops at a refusal. */
async function makeGroups(desk: Compere, tables: { name: string; members: string[] }[]) {
  const expected_groups = Math.max(FEWEST_SEATS, tables.length);
  if (!(await desk.send({ type: "set_seating", seating: "groups", expected_groups }))) return;
  if (!(await desk.send({ type: "make_groups", names: tables.map(({ name }) => name) }))) return;
  for (const table of tables) {
    const seat = seats(desk.view).find(({ name }) => name === table.name)?.id;
    const members = table.members.filter((id) => desk.view.members?.[id]?.kicked === false);
    if (!seat || !(await desk.send({ type: "move", members, seat }))) return;
  }
}
