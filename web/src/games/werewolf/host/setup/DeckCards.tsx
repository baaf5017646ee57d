import { LISTED_ROLES } from "../../roles";
import { roleName } from "../../terms";
import { Portrait } from "../controls/Portrait";
import type { Deck } from "./deck";
import "./DeckCards.css";

export function DeckCards({ deck, label }: { deck: Deck; label: string }) {
  return (
    <ul class="desk-deck" aria-label={label}>
      {LISTED_ROLES.filter((role) => deck[role]).map((role) => (
        <li key={role}>
          <Portrait of={role} />
          <span>
            {roleName(role)} <strong>×{deck[role]}</strong>
          </span>
        </li>
      ))}
    </ul>
  );
}
