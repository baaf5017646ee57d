import { reducedMotion } from "../../../../platform/ui/motion";
import type { House } from "../../../../protocol";
import { FittedName } from "../../../../screens/tv/FittedName";
import { Belt } from "../../../../screens/tv/roster/Belt";
import { PageBadge } from "../../../../screens/tv/roster/PageBadge";
import { evenRuns, usePage } from "../../../../screens/tv/roster/pages";
import { voterName } from "../../view";

const STEP_MS = 1200;
const PAGE_MS = 4000;

const drawVoter = (voter: House) => (
  <p key={voter.id} class="stage-voter">
    <FittedName name={voterName(voter)} />
  </p>
);

/** Names in rows, which rise past in turn once they overflow. */
export function Pile({ voters, rows, abreast }: { voters: House[]; rows: number; abreast: number }) {
  const overflowing = voters.length > rows * abreast;
  const pages = overflowing && reducedMotion.value ? evenRuns(voters, rows * abreast) : [voters];
  const page = usePage(pages.length, PAGE_MS);
  return (
    <>
      <div class="stage-pile" style={{ "--abreast": abreast }}>
        {overflowing && !reducedMotion.value ? (
          <Belt
            items={voters}
            heading="up"
            places={rows}
            abreast={abreast}
            stepMs={STEP_MS}
            draw={drawVoter}
          />
        ) : (
          <ul class="stage-pile-rows">
            {pages[page]?.map((voter) => (
              <li key={voter.id}>{drawVoter(voter)}</li>
            ))}
          </ul>
        )}
      </div>
      <PageBadge page={page} count={pages.length} />
    </>
  );
}
