import { Gift, Undo2 } from "lucide-preact";
import { signed } from "../../standings/scores";
import { useStandings } from "../../standings/useStandings";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import { BonusSheet } from "./BonusSheet";

/** The bonus points in force, the latest first, each to be taken back. */
export function BonusCard() {
  const desk = useDesk();
  const bonuses = useStandings(desk.room.id, desk.view)?.value?.bonuses ?? [];
  return (
    <section class="desk-card" aria-label={t("bonus.title")}>
      <h2>{t("bonus.title")}</h2>
      <Action icon={Gift} label={t("bonus.open")} onClick={() => desk.open(<BonusSheet />)} />
      {bonuses.length > 0 && (
        <ul class="desk-rows">
          {[...bonuses].reverse().map(({ id, to, points, reason }) => (
            <li key={id} class="desk-row">
              <strong>{signed(points)}</strong>
              <span class="desk-grow">
                <bdi>{to.name}</bdi> <bdi class="desk-hint">{reason}</bdi>
              </span>
              <button
                type="button"
                class="button quiet"
                aria-label={t("bonus.withdraw", { name: to.name, points: signed(points) })}
                onClick={() => desk.send({ type: "withdraw_bonus", id })}
              >
                <Undo2 size={20} aria-hidden="true" />
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
