import { words } from "../../../../platform/i18n/language";
import { textWidth } from "../../../../platform/ui/textWidth";
import { RolePortrait } from "../../art/RolePortrait";
import { DECK_ROLES } from "../../roles";
import { roleNames, seerOrFool } from "../../terms";
import "./Deck.css";

const label = words("Bu oyundaki roller", "The roles in this game");

/** It takes a second line where the card is too narrow for both names. */
function SeerOrFool() {
  const [seer, fool] = seerOrFool().split("/");
  return (
    <span>
      {seer}/<wbr />
      {fool}
    </span>
  );
}

/** The roles in play, laid out as cards. */
export function Deck({ deck }: { deck: Record<string, number> }) {
  const roles = DECK_ROLES.filter((role) => deck[role]);
  return (
    <ul class="stage-deck" aria-label={label()} style={{ "--cards": roles.length }}>
      {roles.map((role, index) => (
        <li key={role} class="stage-card" style={{ "--turn": index }}>
          <RolePortrait role={role} />
          <p style={{ "--ems": textWidth(roleNames()[role]) }}>
            {role === "seer" ? <SeerOrFool /> : roleNames()[role]} <strong>×{deck[role]}</strong>
          </p>
        </li>
      ))}
    </ul>
  );
}
