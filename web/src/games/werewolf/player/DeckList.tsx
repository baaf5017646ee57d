import { words } from "../../../platform/i18n/language";
import type { View } from "../../../protocol";
import { Chips } from "../../../screens/player/Mates";
import { DECK_ROLES } from "../roles";
import { roleNames, seerOrFool } from "../terms";

const label = words("Bu oyundaki roller", "Roles in this game");

export function DeckList({ view }: { view: View }) {
  const dealt = DECK_ROLES.filter((role) => view.deck?.[role]);
  if (dealt.length === 0) return null;
  const chips = dealt.map(
    (role) => `${role === "seer" ? seerOrFool() : roleNames()[role]} ×${view.deck?.[role]}`,
  );
  return <Chips label={label()} chips={chips} />;
}
