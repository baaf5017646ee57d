import { inGroups } from "../../../../platform/net/reading";
import type { PhaseView } from "../../../../protocol";
import { Warning } from "../../../../screens/host/controls/Warning";
import { BALLOTS, ballotName } from "../../terms";
import { countOf, electorate, isDeadlocked } from "../../view";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import "./Ballots.css";

/** The count in a vote, a revote and their verdict. */
export function Ballots({ phase, accused }: { phase: PhaseView; accused: string }) {
  const { view } = useWerewolfDesk();
  const votes = Object.values(view.votes ?? {});
  const voters = electorate(view);
  const doubled = voters.filter(({ weight }) => weight).map(({ name }) => name);
  const ties = phase.name === "revote" ? (phase.ties ?? 0) : 0;

  return (
    <section class="desk-card">
      <h2>{t("ballots.accused", { name: accused })}</h2>
      {isDeadlocked(view) && <Warning>{t("ballots.stuck", { ties })}</Warning>}
      {inGroups(view) && phase.name !== "verdict" ? (
        <p>{t("ballots.groups", { voted: votes.length, all: voters.length })}</p>
      ) : (
        <ul class="desk-ballots">
          {BALLOTS.map((ballot) => (
            <li key={ballot} data-ballot={ballot}>
              <strong>
                {countOf(
                  ballot,
                  voters.filter(({ id }) => view.votes?.[id] === ballot),
                )}
              </strong>{" "}
              {ballotName(ballot)}
            </li>
          ))}
        </ul>
      )}
      {doubled.length > 0 && <p class="desk-hint">{t("ballots.doubled", { names: doubled.join(", ") })}</p>}
    </section>
  );
}
