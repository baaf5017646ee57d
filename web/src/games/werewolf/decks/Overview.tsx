import { ShareLink } from "../../../platform/ui/ShareLink";
import { Warning } from "../../../screens/host/controls/Warning";
import type { useEstimate } from "../host/setup/api";
import { DeckCards } from "../host/setup/DeckCards";
import type { Deck } from "../host/setup/deck";
import { Prospects } from "../host/setup/Prospects";
import { encode, linkTo } from "./code";
import { type Draft, themeName } from "./draft";
import { oddities } from "./faults";
import { t } from "./locales";
import { SaveForm } from "./SaveForm";

/** A lead of this much, past what luck could give, is worth a word. */
const LOPSIDED = 0.15;
const A_KILLERS_SHARE = 1 / 3;

interface Props {
  deck: Deck;
  draft: Draft;
  /** Null while the deck makes no game. */
  estimate: ReturnType<typeof useEstimate> | null;
}

export function Overview({ deck, draft, estimate }: Props) {
  const title = draft.deck ? t("overview.own") : themeName(draft.theme);
  const forecast = estimate?.stale ? undefined : estimate?.value;
  const lead = forecast ? forecast.village_win_rate - forecast.vampire_win_rate : 0;
  return (
    <>
      <h3 class="deck-heading">{title}</h3>
      <DeckCards deck={deck} label={title} />
      {!draft.deck && <p class="desk-hint">{t("overview.follows")}</p>}
      {oddities(deck).map((oddity) => (
        <Warning key={oddity}>{t(`oddities.${oddity}`)}</Warning>
      ))}
      {estimate && (
        <>
          <h3 class="deck-heading">{t("overview.balance")}</h3>
          {forecast && Math.abs(lead) > LOPSIDED + 2 * forecast.margin && (
            <Warning>{lead > 0 ? t("overview.villageLeads") : t("overview.vampiresLead")}</Warning>
          )}
          {forecast && forecast.killer_win_rate > A_KILLERS_SHARE + forecast.margin && (
            <Warning>{t("overview.killerLeads")}</Warning>
          )}
          <Prospects {...estimate} />
          <h3 class="deck-heading">{t("overview.keep")}</h3>
          <SaveForm deck={deck} />
          <h3 class="deck-heading">{t("overview.share")}</h3>
          <p>
            {t("code")} <code class="desk-code">{encode(deck)}</code>
          </p>
          <ShareLink label={t("share.label")} message={t("share.message")} url={linkTo(deck)} />
        </>
      )}
    </>
  );
}
