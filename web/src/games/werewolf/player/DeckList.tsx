import type { View } from "../../../protocol";
import { Chips } from "../../../screens/player/Mates";
import { t as werewolfText } from "../locales";
import { LISTED_ROLES } from "../roles";
import { roleName } from "../terms";
import { t } from "./locales";

export function DeckList({ view }: { view: View }) {
  const dealt = LISTED_ROLES.filter((role) => view.deck?.[role]);
  if (dealt.length === 0) return null;
  const chips = dealt.map(
    (role) => `${role === "seer" ? werewolfText("seerOrFool") : roleName(role)} ×${view.deck?.[role]}`,
  );
  return <Chips label={t("deckList.label")} chips={chips} />;
}
