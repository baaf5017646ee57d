import { words } from "../../../../platform/i18n/language";
import { inGroups } from "../../../../platform/net/reading";
import type { Plan } from "../../../../protocol";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { DeckCards } from "./DeckCards";
import { sizeOf } from "./deck";

const text = words(
  {
    advised: (size: number, groups: boolean) => `${size} ${groups ? "grup" : "oyuncu"} için önerilen dağılım`,
    own: (size: number) => `Kendi desten: ${size} rol`,
    follows: "Gelen sayısı farklı olursa dağılım kendiliğinden ona uyar.",
  },
  {
    advised: (size, groups) => `Recommended for ${size} ${groups ? "groups" : "players"}`,
    own: (size) => `Your own deck: ${size} roles`,
    follows: "If a different number come, the deck follows by itself.",
  },
);

export function DeckSummary({ plan }: { plan: Plan }) {
  const t = text();
  const groups = inGroups(useWerewolfDesk().view);
  const own = plan.setup.deck;
  const caption = own ? t.own(sizeOf(own)) : t.advised(sizeOf(plan.recommended), groups);
  return (
    <>
      <p>{caption}</p>
      <DeckCards deck={own ?? plan.recommended} label={caption} />
      {!own && <p class="desk-hint">{t.follows}</p>}
    </>
  );
}
