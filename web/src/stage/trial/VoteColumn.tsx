import { Check, Gavel, HeartHandshake, Hourglass, Minus } from "lucide-preact";
import type { Named } from "../../protocol";
import { reducedMotion } from "../../ui/motion";
import { Belt } from "../roster/Belt";
import { PageBadge } from "../roster/PageBadge";
import { evenRuns, usePage } from "../roster/pages";
import "./VoteColumn.css";

const ICONS = { hang: Gavel, spare: HeartHandshake, abstain: Minus, voted: Check, awaited: Hourglass };
const STEP_MS = 800;
const PAGE_MS = 4000;
const LONGEST_NAME_IN_LARGE_TYPE = 16;
const MOST_ROWS_IN_LARGE_TYPE = 12;

interface Props {
  kind: keyof typeof ICONS;
  title: string;
  voters: Named[];
  rows: number;
  /** How many may vote: the column fills towards that. */
  electorate?: number;
  /** A ballot that is over, shown small. */
  past?: boolean;
}

const drawVoter = (voter: Named) => (
  <p key={voter.id} class="stage-voter" data-long={voter.name.length > LONGEST_NAME_IN_LARGE_TYPE}>
    <span class="stage-one-line">{voter.name}</span>
  </p>
);

/** Those who chose alike. Names pile up from the bottom, and rise past in turn once they overflow. */
export function VoteColumn({ kind, title, voters, rows, electorate, past }: Props) {
  const Icon = ICONS[kind];
  const overflowing = voters.length > rows;
  // The badge takes a row.
  const pages = overflowing && reducedMotion.value ? evenRuns(voters, rows - 1) : [voters];
  const page = usePage(pages.length, PAGE_MS);
  return (
    <section class="stage-column" data-kind={kind} data-past={past} aria-label={past ? undefined : title}>
      <h2>
        <Icon size="1em" aria-hidden="true" />
        <span>{title}</span> <strong>{voters.length}</strong>
      </h2>
      <div
        class="stage-column-well"
        data-large={!past && rows <= MOST_ROWS_IN_LARGE_TYPE}
        style={{ "--rows": rows }}
      >
        {electorate ? (
          <div
            class="stage-column-level"
            style={{ transform: `scaleY(${voters.length / Math.max(rows, electorate)})` }}
          />
        ) : null}
        {overflowing && !reducedMotion.value ? (
          <Belt items={voters} heading="up" places={rows} stepMs={STEP_MS} draw={drawVoter} />
        ) : (
          <ul class="stage-column-pile">
            {pages[page]?.map((voter) => (
              <li key={voter.id}>{drawVoter(voter)}</li>
            ))}
          </ul>
        )}
        <PageBadge page={page} count={pages.length} />
      </div>
    </section>
  );
}
