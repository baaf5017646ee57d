import { words } from "../../../../platform/i18n/language";
import { inGroups } from "../../../../platform/net/reading";
import type { PhaseView } from "../../../../protocol";
import { Warning } from "../../../../screens/host/controls/Warning";
import { BALLOTS, ballotNames } from "../../terms";
import { electorate, isDeadlocked } from "../../view";
import { useWerewolfDesk } from "../useWerewolfDesk";

const text = words(
  {
    accused: (name: string) => `Suçlanan: ${name}`,
    groups: (voted: number, all: number) => `${voted}/${all} grup oy verdi. Kararları oylama bitince açılır.`,
    stuck: (ties: number) =>
      `Üst üste ${ties} kez eşitlik oldu; oylama molada açıldı. Telefonlar hazırsa sürdür, değilse iptal et.`,
  },
  {
    accused: (name) => `Accused: ${name}`,
    groups: (voted, all) => `${voted} of ${all} groups have voted. Their decisions show at the close.`,
    stuck: (ties) =>
      `${ties} ties in a row, so this vote opened paused. Resume if the phones are ready, or cancel it.`,
  },
);

/** The count in a vote, a revote and their verdict. */
export function Ballots({ phase, accused }: { phase: PhaseView; accused: string }) {
  const t = text();
  const { view } = useWerewolfDesk();
  const votes = Object.values(view.votes ?? {});
  const ties = phase.name === "revote" ? (phase.ties ?? 0) : 0;

  return (
    <section class="desk-card">
      <h2>{t.accused(accused)}</h2>
      {isDeadlocked(view) && <Warning>{t.stuck(ties)}</Warning>}
      {inGroups(view) && phase.name !== "verdict" ? (
        <p>{t.groups(votes.length, electorate(view).length)}</p>
      ) : (
        <ul class="desk-ballots">
          {BALLOTS.map((ballot) => (
            <li key={ballot} data-ballot={ballot}>
              <strong>{votes.filter((vote) => vote === ballot).length}</strong> {ballotNames()[ballot]}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
