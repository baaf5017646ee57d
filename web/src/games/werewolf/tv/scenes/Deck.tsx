import { textWidth } from "../../../../platform/ui/textWidth";
import { evenRuns, usePage } from "../../../../screens/tv/roster/pages";
import { RolePortrait } from "../../art/RolePortrait";
import { t as werewolfText } from "../../locales";
import { LISTED_ROLES } from "../../roles";
import { roleName } from "../../terms";
import { t } from "../locales";
import "./Deck.css";

const MOST_ABREAST = 10;
const HAND_MS = 6000;

/** It takes a second line where the card is too narrow for both names. */
function SeerOrFool() {
  const [seer, fool] = werewolfText("seerOrFool").split("/");
  return (
    <span>
      {seer}/<wbr />
      {fool}
    </span>
  );
}

/** The roles in play, laid out as cards. A large deck is dealt a hand at a time. */
export function Deck({ deck }: { deck: Record<string, number> }) {
  const hands = evenRuns(
    LISTED_ROLES.filter((role) => deck[role]),
    MOST_ABREAST,
  );
  const roles = hands[usePage(hands.length, HAND_MS)] ?? [];
  return (
    <ul class="stage-deck" aria-label={t("deck.label")} style={{ "--cards": hands[0]?.length }}>
      {roles.map((role, index) => (
        <li key={role} class="stage-card" style={{ "--turn": index }}>
          <RolePortrait role={role} />
          <p style={{ "--ems": textWidth(roleName(role)) }}>
            {role === "seer" ? <SeerOrFool /> : roleName(role)} <strong>×{deck[role]}</strong>
          </p>
        </li>
      ))}
    </ul>
  );
}
