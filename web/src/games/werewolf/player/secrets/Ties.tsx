import type { Card, Named } from "../../../../protocol";
import { Chips } from "../../../../screens/player/Mates";
import { ROLES } from "../../constants";
import { loversGoal } from "../../roles";
import { t } from "../locales";

const loversOf = ({ notes }: Card) =>
  notes.flatMap(({ finding, target }) => (finding === "lover" && target) || []);

const namesOf = (seats: Named[]) => seats.map(({ name }) => name);

/** How many lines they add to a card, roughly. */
export const linesOfTies = (card: Card) =>
  (card.allies?.length ?? 0) + (card.bound_to ? 1 : 0) + 3 * loversOf(card).length;

/** Whom a seat knows or is bound to, outside the pack. */
export function Ties({ card }: { card: Card }) {
  const { allies, bound_to } = card;
  const { side } = ROLES[card.role];
  const lovers = loversOf(card);
  return (
    <>
      {allies?.length === 0 && <p class="muted">{t("ties.alone")}</p>}
      {allies && allies.length > 0 && (
        <Chips label={side === "servant" ? t("ties.masters") : t("ties.fellows")} chips={namesOf(allies)} />
      )}
      {bound_to && (
        <Chips label={side === "loner" ? t("ties.enemy") : t("ties.guardian")} chips={[bound_to.name]} />
      )}
      {lovers.length > 0 && (
        <>
          <Chips label={t("ties.lover")} chips={namesOf(lovers)} />
          <p class="muted">{loversGoal()}</p>
        </>
      )}
    </>
  );
}
