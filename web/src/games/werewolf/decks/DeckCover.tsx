import { Check } from "lucide-preact";
import { RolePortrait } from "../art/RolePortrait";
import { ROLES } from "../constants";
import type { Deck } from "../host/setup/deck";
import { LISTED_ROLES } from "../roles";
import "./DeckCover.css";

const CARDS_SHOWN = 3;

interface Props {
  deck: Deck;
  name: string;
  about: string;
  chosen?: boolean;
  onClick(): void;
}

/** A deck as a hand of its most telling cards. */
export function DeckCover({ deck, name, about, chosen, onClick }: Props) {
  const dealt = LISTED_ROLES.filter((role) => deck[role]);
  const shown = [
    ...dealt.filter((role) => !ROLES[role].rulebook),
    ...dealt.filter((role) => ROLES[role].rulebook),
  ];
  return (
    <button type="button" class="deck-cover" aria-pressed={chosen} onClick={onClick}>
      <span class="deck-fan">
        {shown.slice(0, CARDS_SHOWN).map((role) => (
          <RolePortrait key={role} role={role} />
        ))}
      </span>
      <span>
        <strong>
          {name} {chosen && <Check size={18} aria-hidden="true" />}
        </strong>{" "}
        <span class="desk-hint">{about}</span>
      </span>
    </button>
  );
}
