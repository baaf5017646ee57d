import { byName } from "../../../../platform/i18n/names";
import { inGroups } from "../../../../platform/net/reading";
import type { House, PhaseView, View } from "../../../../protocol";
import { FittedHeadline } from "../../../../screens/tv/scenes/Headline";
import { BALLOTS, ballotName } from "../../terms";
import { electorate } from "../../view";
import { t } from "../locales";
import { Fate } from "../moments/Fate";
import { STAMP_OF } from "../moments/news";
import { headlineOf, verdictOf } from "../scenes/headlines";
import { Ballots, type Choice } from "./Ballots";
import "./Trial.css";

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
    BALLOTS.map((kind): Choice => ({ kind, title: ballotName(kind), voters: casting(kind, ballots) }));
  const choices: Choice[] = sealed
    ? [
        { kind: "voted", title: t("trial.voted"), voters: casting("voted", votes) },
        { kind: "awaited", title: t("trial.awaited"), voters: awaited },
      ]
    : split(votes);

  return (
    <div class="stage-scene stage-trial" data-ruling={ruling}>
      <div class="stage-dock">
        <Fate house={accused} dying={!accused.alive} stamp={ruling && STAMP_OF[ruling]} />
        <FittedHeadline say={() => ({ ...headlineOf(view, phase), motif: undefined })} />
        <p class="stage-turnout">
          {t("trial.turnout", { cast: voters.length - awaited.length, all: voters.length })}
        </p>
      </div>
      <Ballots choices={choices} electorate={voters} state={closed ? "closed" : "open"} />
      {tied && (
        <section class="stage-tie" aria-label={t("trial.tied")}>
          <p>{t("trial.tied")}</p>
          <Ballots choices={split(tied)} electorate={voters} state="past" />
        </section>
      )}
    </div>
  );
}
