import { words } from "../../../platform/i18n/language";
import { inGroups } from "../../../platform/net/reading";
import type { AnyView } from "../../../platform/net/view";
import { occupied } from "../roster";

export const counts = words(
  { groups: (count: number) => `${count} grup`, people: (count: number) => `${count} kişi` },
  {
    groups: (count) => (count === 1 ? "1 group" : `${count} groups`),
    people: (count) => (count === 1 ? "1 person" : `${count} people`),
  },
);

/** "4 grup · 31 kişi", or "7/12". */
export function headcount(view: AnyView): string {
  const present = view.headcount ?? 0;
  if (!inGroups(view)) return `${present}/${view.room?.capacity}`;
  return `${counts().groups(occupied(view).length)} · ${counts().people(present)}`;
}
