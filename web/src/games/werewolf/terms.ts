import { words } from "../../platform/i18n/language";
import { tonedWords } from "../../platform/i18n/wording";
import type { Ballot, Phase, Role, Team } from "../../protocol";

export const roleNames = tonedWords<Record<Role, string>>(
  (either) => ({
    vampire: "Vampir",
    villager: "Köylü",
    doctor: "Doktor",
    seer: "Gözcü",
    escort: either("Fahişe", "Komşu"),
    hunter: "Avcı",
    jester: "Joker",
    cursed: "Lanetli",
    medium: "Medyum",
    fool: either("Deli", "Hayalci"),
    turned_cursed: "Dönüşen Lanetli",
  }),
  (either) => ({
    vampire: "Vampire",
    villager: "Villager",
    doctor: "Doctor",
    seer: "Seer",
    escort: either("Escort", "Neighbour"),
    hunter: "Hunter",
    jester: "Jester",
    cursed: "Cursed",
    medium: "Medium",
    fool: either("Fool", "Dreamer"),
    turned_cursed: "Turned Cursed",
  }),
);

/** In a public deck, Seers and Fools are counted together. */
export const seerOrFool = tonedWords(
  (either) => either("Gözcü/Deli", "Gözcü/Hayalci"),
  (either) => either("Seer/Fool", "Seer/Dreamer"),
);

export const phaseNames = words<Record<Phase, string>>(
  {
    lobby: "Lobi",
    intro: "Rolünü öğren",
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
    intro: "See your role",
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

/** In the order that every count shows them. */
export const BALLOTS: Ballot[] = ["hang", "spare", "abstain"];

export const ballotNames = tonedWords<Record<Ballot, string>>(
  (either) => ({
    hang: either("Asılsın", "Sürülsün"),
    spare: either("Asılmasın", "Kalsın"),
    abstain: "Çekimser",
  }),
  (either) => ({ hang: either("Hang", "Banish"), spare: "Spare", abstain: "Abstain" }),
);

export const endings = words<Record<Team | "early", string>>(
  { village: "Köy kazandı", vampires: "Vampirler kazandı", early: "Oyun erken bitti" },
  { village: "The village wins", vampires: "The vampires win", early: "The game ended early" },
);
