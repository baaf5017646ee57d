import { byName } from "../../../../platform/i18n/names";
import { inGroups } from "../../../../platform/net/reading";
import type { House, PhaseView, View } from "../../../../protocol";
import { BALLOTS, ballotName } from "../../terms";
import { countOf, electorate, voterName } from "../../view";
import { t } from "../locales";

const MOST_NAMED = 20;

function named(voters: House[]): string {
  const names = voters.map(voterName);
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
    ...(inGroups(view) && !closed
      ? { voted: t("ballots.voted") }
      : Object.fromEntries(BALLOTS.map((ballot) => [ballot, ballotName(ballot)]))),
    ...(awaited > 0 && { none: closed ? t("ballots.silent") : t("ballots.awaited") }),
  };
  return (
    <div class="phone-stack">
      <h2 class="phone-label">
        {t("ballots.turnout", { cast: voters.length - awaited, all: voters.length })}
      </h2>
      <ul class="phone-stack phone-ballots" aria-label={t("ballots.votes")}>
        {Object.entries(titles).map(([ballot, title]) => (
          <li
            key={ballot}
            data-ballot={ballot}
            style={{ "--share": casting(ballot).length / (voters.length || 1) }}
          >
            <b>{title}</b> <b>{countOf(ballot, casting(ballot))}</b> <small>{named(casting(ballot))}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
