import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Link } from "../../../platform/net/link";
import type { View, VillagesView } from "../../../protocol";
import type { WerewolfLink } from "../view";

/**
 * A table's view, or the stage's while one village holds it, as that of an ordinary game. Everyone has a seat
 * of their own, and a table that no TV shows has its board on its phones.
 */
export function asOneVillage(view: VillagesView): View {
  const { room, me, customs, phase, village_phase } = view;
  const own = village_phase ?? { id: phase?.id ?? 0, name: "lobby", round: 0 };
  return {
    ...view,
    // No trial is going on in a village that waits.
    phase: own.name === "waiting" ? { ...own, accused: undefined } : own,
    room: room && { ...room, seating: "individual" },
    me: me && { ...me, seat: { id: me.id, name: me.name } },
    customs: customs && { ...customs, board_on_phones: customs.board_on_phones || !phase?.on_stage },
  };
}

/** The same connection, for the screens of an ordinary game. `seenAs` must not change. */
export const useVillageLink = (link: Link<VillagesView>, seenAs = asOneVillage): WerewolfLink =>
  useMemo(
    () =>
      Object.assign(Object.create(link), {
        view: computed(() => link.view.value && seenAs(link.view.value)),
        send: link.send.bind(link),
      }),
    [link],
  );
