import { tonedWords } from "../../../../platform/i18n/wording";
import type { House, News } from "../../../../protocol";
import { roleNames } from "../../terms";

type Sentences = Record<News["kind"], (who: string) => string>;

// No name takes a suffix, so any name fits.
const sentences = tonedWords<Sentences>(
  (either) => ({
    dawn: (who) => (who ? `Sabaha çıkamayan: ${who}` : "Bu gece kimse ölmedi"),
    shot: (who) => (who ? `${who} vuruldu` : "Avcı atış yapmadı"),
    removal: (who) => `${who} oyundan çıkarıldı`,
    reveal: (who) => `Rol açıklandı: ${who}`,
    cancelled: () => "Oylama iptal edildi",
    arrival: (who) => `${who} köye katıldı`,
    hanged: (who) => either(`${who} asıldı`, `${who} sürgün edildi`),
    spared: (who) => either(`${who} asılmadı`, `${who} köyde kaldı`),
    tied: (who) => `${who} için oylar eşit çıktı`,
  }),
  (either) => ({
    dawn: (who) => (who ? `Did not see the morning: ${who}` : "Nobody died in the night"),
    shot: (who) => (who ? `${who} was shot` : "The Hunter did not shoot"),
    removal: (who) => `${who} was removed from the game`,
    reveal: (who) => `Role revealed: ${who}`,
    cancelled: () => "The vote was cancelled",
    arrival: (who) => `${who} joined the village`,
    hanged: (who) => either(`${who} was hanged`, `${who} was banished`),
    spared: (who) => `${who} was spared`,
    tied: (who) => `The vote on ${who} was tied`,
  }),
);

const withRole = ({ name, role }: House) => (role ? `${name} (${roleNames()[role]})` : name);

export const newsText = (news: News) => sentences()[news.kind](news.seats.map(withRole).join(", "));
