// What is done to one enemy, as clauses that follow "Each hit:", "Every 4 s:" and the like.
import { MOST_IN_A_ZONE, PULSE } from "../../constants";
import type { Bless, Burst, Zone } from "../../protocol";
import { t } from "./locales";
import { cells, damage, percent, seconds } from "./units";

export type Rider = Burst["effects"][number];

/** On top of an attack, by itself, or at every pulse of an aura or a zone. */
export type Place = "attack" | "once" | "pulse";

const PULSES_A_SECOND = 1000 / PULSE;

/** What a pulse leaves for no longer than this is just "while it is there" to a player. */
const BRIDGES_PULSES = 2 * PULSE;

export const boost = (stat: Bless["stat"], by: number) => t(`boosts.${stat}`, { percent: percent(by) });

const isArea = (rider: Rider) => rider.kind === "burst" || rider.kind === "zone";

/** An area has a list of its own, so areas come last and are set apart. */
export function clauses(riders: Rider[], place: Place, first: string[] = []): string {
  const word = (some: Rider[]) => some.map((rider) => clause(rider, place));
  const plain = [...first, ...word(riders.filter((rider) => !isArea(rider)))].join(", ");
  return [plain, ...word(riders.filter(isArea))].filter(Boolean).join("; ");
}

function area(rider: Burst | Zone, place: Place) {
  const pull = rider.pull ? [t("riders.pull", { distance: cells(rider.pull) })] : [];
  return { radius: cells(rider.radius), does: clauses(rider.effects, place, pull) };
}

export function clause(rider: Rider, place: Place): string {
  const times = place === "pulse" ? PULSES_A_SECOND : 1;
  const timed = (does: string, ms: number) =>
    place === "pulse" && ms <= BRIDGES_PULSES ? does : t("riders.timed", { does, time: seconds(ms) });
  switch (rider.kind) {
    case "burst":
      return t("riders.burst", { ...area(rider, place === "pulse" ? place : "once"), most: rider.most });
    case "zone":
      return t("riders.zone", { ...area(rider, "pulse"), most: MOST_IN_A_ZONE, time: seconds(rider.ms) });
    case "strike":
      return t(`riders.strike.${place}`, { percent: percent(rider.percent * times) });
    case "harm":
      return t(place === "pulse" ? "riders.harmPulse" : "riders.harm", {
        damage: damage(rider.damage * times, rider.type, { dealt: true }),
      });
    case "wound":
      return t("riders.wound", {
        percent: percent(rider.percent),
        damage: damage(rider.damage, "pure", { dealt: true }),
        stagger: rider.stagger,
      });
    case "execute":
    case "finish":
    case "enrich":
      return t(`riders.${rider.kind}`, { percent: percent(rider.percent) });
    case "burn":
      return t("riders.burn", { damage: damage(rider.damage, "magic"), time: seconds(rider.ms) });
    case "poison":
      return t("riders.poison", {
        damage: damage(rider.damage, rider.type),
        time: seconds(rider.ms),
        most: rider.most,
      });
    case "drain":
      return t("riders.drain", {
        percent: percent(rider.percent),
        time: seconds(rider.ms),
        most: rider.most,
      });
    case "slow":
    case "mark":
      return timed(t(`riders.${rider.kind}`, { percent: percent(rider.percent) }), rider.ms);
    case "sunder":
      return timed(t("riders.sunder", { points: rider.percent }), rider.ms);
    case "wither":
      return timed(t("riders.wither"), rider.ms);
    case "suppress":
      return timed(t("riders.suppress"), rider.ms);
    case "hold":
      return t(`riders.hold.${rider.how}`, { time: seconds(rider.ms) });
    case "statue":
      return t("riders.statue", { time: seconds(rider.ms) });
    case "ward":
      return t("riders.ward", { time: seconds(rider.ms) });
    case "shock":
      return t("riders.shock", { count: rider.count, time: seconds(rider.ms) });
    case "stagger":
      return t("riders.stagger", { amount: rider.amount });
    case "push":
    case "banish":
      return t(rider.kind === "push" ? "riders.push" : "riders.banish", { distance: cells(rider.px) });
    case "rewind":
      return t("riders.rewind", {
        time: seconds(rider.ms),
        distance: cells(rider.px),
        stagger: rider.stagger,
      });
    case "quarry":
      return t("riders.quarry", {
        percent: percent(rider.percent),
        pierce: percent(rider.pierce),
        time: seconds(rider.ms),
        jumps: rider.jumps,
      });
    case "coin":
    case "pilfer":
      return t(rider.kind === "coin" ? "riders.coin" : "riders.pilfer", { gold: rider.gold });
    case "gild":
      return t("riders.gild", { percent: percent(rider.percent), time: seconds(rider.ms) });
    case "rally":
      return t("riders.rally", { boost: boost(rider.stat, rider.percent), time: seconds(rider.ms) });
  }
}
