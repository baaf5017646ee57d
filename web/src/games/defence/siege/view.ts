import { useComputed } from "@preact/signals";
import type { Sky } from "../../../platform/art/sky";
import type { Link } from "../../../platform/net/link";
import type { AnyView } from "../../../platform/net/view";
import type { SiegePhaseView, SiegeView, TableRow } from "../../../protocol";

/** For a view whose `room.game` is "defence". */
export const asSiege = (view: AnyView | null) => (view ?? {}) as SiegeView;

/** One field of a siege's view. Its caller is not redrawn for a change in any other. */
export const useSiege = <Field extends keyof SiegeView>(link: Link, field: Field) =>
  useComputed(() => asSiege(link.view.value)[field]).value;

const SKIES: Record<SiegePhaseView["name"], Sky> = {
  lobby: "dusk",
  primer: "dusk",
  wave: "night",
  tally: "night",
  final: "dawn",
};

export const skyOf = (view: AnyView) => SKIES[asSiege(view).phase?.name ?? "lobby"];

export const inRankOrder = (tables: SiegeView["tables"] = {}): TableRow[] =>
  Object.values(tables).sort((a, b) => a.rank - b.rank || a.number - b.number);

/** An enemy is on the last quarter of its road. */
export const inDanger = ({ danger }: TableRow) => danger >= 75;
