import { words } from "../../../../platform/i18n/language";
import { byName } from "../../../../platform/i18n/names";
import { inGroups } from "../../../../platform/net/reading";
import type { House, PhaseView, View } from "../../../../protocol";
import { FittedHeadline } from "../../../../screens/tv/scenes/Headline";
import { BALLOTS, ballotNames } from "../../terms";
import { electorate } from "../../view";
import { Fate } from "../moments/Fate";
import { STAMP_OF } from "../moments/news";
import { headlineOf, verdictOf } from "../scenes/headlines";
import { Ballots, type Choice } from "./Ballots";
import "./Trial.css";

const texts = words(
  {
    voted: "Oy verdi",
    awaited: "Bekleniyor",
    tied: "Berabere biten oylama",
    turnout: (cast: number, all: number) => `${cast}/${all} oy verdi`,
  },
  {
    voted: "Voted",
    awaited: "Yet to vote",
    tied: "The vote that tied",
    turnout: (cast, all) => `${cast}/${all} voted`,
  },
);

interface Props {
  view: View;
  phase: PhaseView;
  accused: House;
}

/** The accused in the dock and the ballots beside it, from the first vote to the verdict. */
export function Trial({ view, phase, accused }: Props) {
  const ruling = phase.name === "vote" ? undefined : verdictOf(view)?.kind;
  const closed = phase.name === "verdict";
  const sealed = !closed && inGroups(view);
  const votes = view.votes ?? {};
  const tied = phase.name === "revote" && Object.keys(view.tied_votes ?? {}).length > 0 && view.tied_votes;

  const voters = electorate(view);
  const awaited = voters.filter((house) => !votes[house.id]).sort(byName);
  const casting = (choice: string, ballots: Record<string, string>) =>
    Object.keys(ballots)
      .flatMap((seat) => (ballots[seat] === choice && view.houses?.[seat]) || [])
      .sort(byName);
  const split = (ballots: Record<string, string>) =>
    BALLOTS.map((kind): Choice => ({ kind, title: ballotNames()[kind], voters: casting(kind, ballots) }));
  const choices: Choice[] = sealed
    ? [
        { kind: "voted", title: texts().voted, voters: casting("voted", votes) },
        { kind: "awaited", title: texts().awaited, voters: awaited },
      ]
    : split(votes);
  const { title, aside } = headlineOf(view, phase);

  return (
    <div class="stage-scene stage-trial" data-ruling={ruling}>
      <div class="stage-dock">
        <Fate house={accused} dying={!accused.alive} stamp={ruling && STAMP_OF[ruling]} />
        <FittedHeadline title={title} aside={aside} />
        <p class="stage-turnout">{texts().turnout(voters.length - awaited.length, voters.length)}</p>
      </div>
      <Ballots choices={choices} electorate={voters} state={closed ? "closed" : "open"} />
      {tied && (
        <section class="stage-tie" aria-label={texts().tied}>
          <p>{texts().tied}</p>
          <Ballots choices={split(tied)} electorate={voters} state="past" />
        </section>
      )}
    </div>
  );
}
