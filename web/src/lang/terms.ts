import type { Ballot, Phase, Role, Team } from "../protocol";
import { words } from "./language";

export const roleNames = words<Record<Role, string>>(
  {
    vampire: "Vampir",
    villager: "Köylü",
    doctor: "Doktor",
    seer: "Gözcü",
    escort: "Fahişe",
    hunter: "Avcı",
    jester: "Joker",
    cursed: "Lanetli",
    medium: "Medyum",
    fool: "Deli",
    turned_cursed: "Dönüşen Lanetli",
  },
  {
    vampire: "Vampire",
    villager: "Villager",
    doctor: "Doctor",
    seer: "Seer",
    escort: "Escort",
    hunter: "Hunter",
    jester: "Jester",
    cursed: "Cursed",
    medium: "Medium",
    fool: "Fool",
    turned_cursed: "Turned Cursed",
  },
);

/** In a public deck, Seers and Fools are counted together. */
export const seerOrFool = words("Gözcü/Deli", "Seer/Fool");

export const phaseNames = words<Record<Phase, string>>(
  {
    lobby: "Lobi",
    intro: "Rol tanışma",
    night: "Gece",
    morning: "Sabah",
    shot: "Avcı atışı",
    discussion: "Tartışma",
    poll: "Serbest oylama",
    vote: "Oylama",
    revote: "Tekrar oylama",
    verdict: "Karar",
    final: "Final",
  },
  {
    lobby: "Lobby",
    intro: "Meet your role",
    night: "Night",
    morning: "Morning",
    shot: "Hunter's shot",
    discussion: "Discussion",
    poll: "Free vote",
    vote: "Vote",
    revote: "Revote",
    verdict: "Verdict",
    final: "Final",
  },
);

export const ballotNames = words<Record<Ballot, string>>(
  { hang: "Asılsın", spare: "Asılmasın", abstain: "Çekimser" },
  { hang: "Hang", spare: "Spare", abstain: "Abstain" },
);

export const endings = words<Record<Team | "early", string>>(
  { village: "Köy kazandı", vampires: "Vampirler kazandı", early: "Oyun erken bitti" },
  { village: "The village wins", vampires: "The vampires win", early: "The game ended early" },
);
