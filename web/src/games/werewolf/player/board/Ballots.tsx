import { words } from "../../../../platform/i18n/language";
import { byName } from "../../../../platform/i18n/names";
import { inGroups } from "../../../../platform/net/reading";
import type { House, PhaseView, View } from "../../../../protocol";
import { ballotNames } from "../../terms";
import { electorate } from "../../view";

const MOST_NAMED = 20;

const texts = words(
  {
    turnout: (cast: number, all: number) => `${cast}/${all} oy verdi`,
    votes: "Oylar",
    voted: "Oy verdi",
    awaited: "Bekleniyor",
    silent: "Oy vermedi",
  },
  {
    turnout: (cast, all) => `${cast}/${all} voted`,
    votes: "Votes",
    voted: "Voted",
    awaited: "Yet to vote",
    silent: "Did not vote",
  },
);

function named(voters: House[]): string {
  const names = voters.map(({ name }) => name);
  const rest = names.splice(MOST_NAMED).length;
  return names.join(", ") + (rest ? ` +${rest}` : "");
}

/** Who has voted how in a trial. Groups' ballots are sealed until the verdict. */
export function Ballots({ view, phase }: { view: View; phase: PhaseView }) {
  const closed = phase.name === "verdict";
  const voters = electorate(view).sort(byName);
  const casting = (ballot: string) => voters.filter(({ id }) => (view.votes?.[id] ?? "none") === ballot);
  const awaited = casting("none").length;
  const titles = {
    ...(inGroups(view) && !closed ? { voted: texts().voted } : ballotNames()),
    ...(awaited > 0 && { none: closed ? texts().silent : texts().awaited }),
  };
  return (
    <div class="phone-stack">
      <h2 class="phone-label">{texts().turnout(voters.length - awaited, voters.length)}</h2>
      <ul class="phone-stack phone-ballots" aria-label={texts().votes}>
        {Object.entries(titles).map(([ballot, title]) => (
          <li
            key={ballot}
            data-ballot={ballot}
            style={{ "--share": casting(ballot).length / (voters.length || 1) }}
          >
            <b>{title}</b> <b>{casting(ballot).length}</b> <small>{named(casting(ballot))}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
