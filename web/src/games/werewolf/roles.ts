import { words } from "../../platform/i18n/language";
import { tonedWords } from "../../platform/i18n/wording";
import type { DeckRole, Role, Team } from "../../protocol";

export type Side = Team | "alone" | "turning";

/** The roles of a deck, in the order in which a guide lists them. */
export const DECK_ROLES: DeckRole[] = [
  "vampire",
  "villager",
  "doctor",
  "seer",
  "escort",
  "cursed",
  "medium",
  "fool",
  "jester",
  "hunter",
];

export const SIDE_OF: Record<Role, Side> = {
  vampire: "vampires",
  villager: "village",
  doctor: "village",
  seer: "village",
  escort: "village",
  hunter: "village",
  jester: "alone",
  cursed: "turning",
  medium: "village",
  fool: "village",
  turned_cursed: "vampires",
};

export const sideNames = words<Record<Side, string>>(
  { village: "Köy", vampires: "Vampirler", alone: "Tek başına", turning: "Köy » Vampir" },
  { village: "Village", vampires: "Vampires", alone: "Alone", turning: "Village » Vampire" },
);

/** Said to the player. */
export const sideGoals = tonedWords<Record<Side, string>>(
  (either) => ({
    village: "Köyde tek bir vampir kalmasın.",
    vampires: "Yakalanmadan, sayıca köye yetişin.",
    alone: either("Köyü seni asmaya ikna et.", "Kendini köyden sürgün ettir."),
    turning: "Köyle kazan; ısırılırsan vampirlerle.",
  }),
  (either) => ({
    village: "Leave no vampire in the village.",
    vampires: "Stay hidden until you match the village in number.",
    alone: either("Talk the village into hanging you.", "Talk the village into banishing you."),
    turning: "Win with the village or, once bitten, with the vampires.",
  }),
);

/** One line about each role, fit for a public screen. */
export const roleSummaries = tonedWords<Record<Role, string>>(
  (either) => ({
    vampire: "Her gece öteki vampirlerle bir kurban seçer.",
    villager: "Gece uyur; gündüz sözüyle ve oyuyla savaşır.",
    doctor: "Her gece bir kişiyi saldırıdan korur.",
    seer: "Her gece bir kişinin vampir olup olmadığını öğrenir.",
    escort: either(
      "Geceyi birinin evinde geçirir, onu işinden alıkoyar.",
      "Gece birine çaya gider, lafa tutup işinden alıkoyar.",
    ),
    hunter: "Ölürken son okuyla birini yanında götürür.",
    jester: either(
      "Kendini astırabilirse tek başına kazanır.",
      "Kendini sürgün ettirirse tek başına kazanır.",
    ),
    cursed: "Isırılınca ölmek yerine vampir olur.",
    medium: "Her gece bir ölünün gizli rolünü öğrenir.",
    fool: "Gözcü olduğuna inanır; gördükleri yazı turadır.",
    turned_cursed: "Isırıldı; artık vampirlerle avlanır.",
  }),
  (either) => ({
    vampire: "Chooses a victim each night with the other vampires.",
    villager: "Sleeps at night, and fights with a voice and a vote.",
    doctor: "Shields one person from the attack each night.",
    seer: "Learns each night whether one person is a vampire.",
    escort: either(
      "Spends the night at someone's house and keeps them from their work.",
      "Drops in for tea at night, and keeps the host from their work.",
    ),
    hunter: "Takes someone along with a last arrow on dying.",
    jester: either("Wins alone by getting hanged.", "Wins alone by getting banished."),
    cursed: "Becomes a vampire when bitten, instead of dying.",
    medium: "Learns one dead player's hidden role each night.",
    fool: "Believes they are the Seer, but sees only the toss of a coin.",
    turned_cursed: "Was bitten, and now hunts with the vampires.",
  }),
);
