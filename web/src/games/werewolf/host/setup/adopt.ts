import type { Occasion, Proposal } from "../../../../protocol";
import { reseat } from "../../../../screens/host/setup/reseat";
import { t } from "../locales";
import type { WerewolfDesk } from "../useWerewolfDesk";

/** Sets the room up for a plan. The seating goes first, since the host may be asked about it and say no. */
export async function adopt(desk: WerewolfDesk, occasion: Occasion, proposal: Proposal) {
  const { seating, groups, durations, truce, tables_per_group, largest_group } = proposal;
  const rules = { ...occasion.rules, truce, theme: null };
  // Guests choose a village only where the venue's tables are the villages. Otherwise they are dealt one.
  const inGroups = seating === "groups" || tables_per_group !== null;

  const setUpVillages = async () =>
    (await desk.send({ type: "choose_game", game: "villages" })) &&
    desk.send({ type: "configure_villages", setup: { size: largest_group, decks: [], rules, durations } });

  return (
    (await reseat(desk, inGroups ? "groups" : "individual", groups, t("rolesDropped"))) &&
    (await desk.send({ type: "set_capacity", capacity: occasion.people })) &&
    (await desk.changeSettings({ slot_minutes: occasion.minutes, group_cap: null, even_groups: inGroups })) &&
    (seating === "villages"
      ? setUpVillages()
      : desk.send({ type: "configure", setup: { deck: null, rules, durations } }))
  );
}
