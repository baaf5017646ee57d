import { gameNamed } from "../../registry";
import { useStandings } from "../../standings/useStandings";
import { t } from "../locales";
import { inLobby } from "../roster";
import { useDesk } from "../useDesk";
import { WeightChoice } from "./WeightChoice";

/** How much each game counts: those that were played, and the one that is running or next. */
export function WeightsCard() {
  const desk = useDesk();
  const { view } = desk;
  const played = useStandings(desk.room.id, view)?.value?.played ?? [];
  const weigh = (game: string | null) => (weight: number) => desk.send({ type: "set_weight", game, weight });
  const running = !inLobby(view) && view.phase?.name !== "final";
  return (
    <section class="desk-card" aria-label={t("weights.title")}>
      <div>
        <h2>{t("weights.title")}</h2>
        <p class="desk-hint">{t("weights.hint")}</p>
      </div>
      {played.map(({ game, kind, weight }, index) => (
        <WeightChoice
          key={game}
          legend={`${index + 1}. ${gameNamed(kind)?.names().title}`}
          value={weight}
          onChange={weigh(game)}
        />
      ))}
      <WeightChoice
        legend={running ? t("weights.running") : t("weights.next")}
        value={view.evening?.next_weight ?? 1}
        onChange={weigh(null)}
      />
    </section>
  );
}
