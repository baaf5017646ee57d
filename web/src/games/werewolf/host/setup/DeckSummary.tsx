import { inGroups } from "../../../../platform/net/reading";
import type { Plan } from "../../../../protocol";
import { themeName } from "../../decks/draft";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { DeckCards } from "./DeckCards";
import { sizeOf } from "./deck";

export function DeckSummary({ plan }: { plan: Plan }) {
  const groups = inGroups(useWerewolfDesk().view);
  const own = plan.setup.deck;
  const { theme } = plan.setup.rules;
  const caption = own
    ? t("deckSummary.own", { size: sizeOf(own) })
    : t("deckSummary.advised", { size: sizeOf(plan.recommended), groups });
  return (
    <>
      {!own && theme && <h3>{themeName(theme)}</h3>}
      <p>{caption}</p>
      <DeckCards deck={own ?? plan.recommended} label={caption} />
      {!own && <p class="desk-hint">{t("deckSummary.follows")}</p>}
    </>
  );
}
