import { Check } from "lucide-preact";
import type { DeckRole, Theme } from "../../../protocol";
import { RolePortrait } from "../art/RolePortrait";
import { ROLES } from "../constants";
import type { Deck } from "../host/setup/deck";
import { LISTED_ROLES } from "../roles";
import "./DeckCover.css";

const CARDS_SHOWN = 3;

export const THEME_FACES: Record<Theme | "rulebook", DeckRole[]> = {
  rulebook: ["vampire", "seer", "doctor"],
  guild: ["mason", "thrall", "elder"],
  court: ["prince", "mayor", "hypnotist"],
  wedding: ["cupid", "orphan", "fledgling"],
  cauldron: ["witch", "sorceress", "apprentice"],
  masquerade: ["pale", "framer", "jester"],
  mystery: ["detective", "tracker", "watcher"],
  hunt: ["archer", "hunter", "bodyguard"],
  inn: ["wanderer", "killer", "avenger"],
};

/** Those beyond the rulebook tell most of a deck. */
export const facesOf = (deck: Deck) =>
  LISTED_ROLES.filter((role) => deck[role])
    .sort((a, b) => Number(ROLES[a].rulebook) - Number(ROLES[b].rulebook))
    .slice(0, CARDS_SHOWN);

interface Props {
  faces: DeckRole[];
  name: string;
  about: string;
  chosen?: boolean;
  onClick(): void;
}

/** A deck as a hand of its most telling cards. */
export function DeckCover({ faces, name, about, chosen, onClick }: Props) {
  return (
    <button type="button" class="deck-cover" aria-pressed={chosen} onClick={onClick}>
      <span class="deck-fan">
        {faces.map((role) => (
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
