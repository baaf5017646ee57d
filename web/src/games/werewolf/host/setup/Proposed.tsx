import { Gauge, Users } from "lucide-preact";
import { Warning } from "../../../../screens/host/controls/Warning";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import type { useProposal } from "./api";
import { DeckCards } from "./DeckCards";
import { Prospects } from "./Prospects";
import "./Proposed.css";
import "./facts.css";

export function Proposed({ answer, minutes }: { answer: ReturnType<typeof useProposal>; minutes: number }) {
  const setup = useWerewolfDesk().view.plan?.setup;
  const proposal = answer.value;
  if (!proposal) return <Prospects {...answer} />;

  const { seating } = proposal;
  const alone = seating === "individual";
  const sizes = [...new Set([proposal.smallest_group, proposal.largest_group])].join("–");

  return (
    <div class="plan-proposal" aria-busy={answer.stale}>
      {!proposal.fits && !answer.stale && <Warning>{t("proposed.tooShort", { minutes })}</Warning>}
      <div class="plan-fact" role="status">
        <Users />
        <p>
          <strong>{t(`proposed.seatings.${seating}`, { count: proposal.groups })}</strong>{" "}
          <span class="desk-hint">
            {alone ? t("proposed.players", { count: proposal.groups }) : t("proposed.sizes", { sizes })}
          </span>
        </p>
      </div>
      {seating === "villages" && (
        <p class="desk-hint">
          {t("proposed.atOnce")}{" "}
          {proposal.tables_per_group ? t("proposed.atTables") : t("proposed.dealtTables")}
        </p>
      )}
      {seating === "groups" && (
        <p class="desk-hint">
          {proposal.tables_per_group && t("proposed.tables", { together: proposal.tables_per_group })}{" "}
          {t("proposed.cap")}
        </p>
      )}
      {proposal.crowded && <Warning>{t("proposed.crowded")}</Warning>}
      <div class="plan-fact">
        <Gauge />
        <p>
          <strong>{t(`proposed.paces.${proposal.pace}`)}</strong>{" "}
          <span class="desk-hint">
            {t("proposed.clocks", {
              night: proposal.durations.night,
              discussion: proposal.durations.discussion,
              vote: proposal.durations.vote,
            })}
          </span>
        </p>
      </div>
      <Prospects value={proposal} stale={false} />
      {proposal.games_in_slot > 1 && <p>{t("proposed.spare", { games: proposal.games_in_slot })}</p>}
      <DeckCards deck={proposal.deck} label={t("proposed.deck")} />
      {seating !== "villages" && (setup?.deck || setup?.rules.theme) && (
        <p class="desk-hint">{t("proposed.ownDeck")}</p>
      )}
    </div>
  );
}
