import { tonedWords } from "../../../../platform/i18n/wording";
import type { House, News } from "../../../../protocol";
import { ballotNames, roleNames } from "../../terms";

type Line = (who: string, shooter: string) => string;

const text = tonedWords<Record<News["kind"], Line> & { jester: (name: string) => string }>(
  (either) => ({
    dawn: (who) => (who ? `Bu gece aramızdan ayrılan: ${who}.` : "Bu gece kimse ölmedi."),
    shot: (who, shooter) =>
      who ? `Avcı ${shooter} ateş etti; ${who} vuruldu.` : `Avcı ${shooter} ateş etmedi.`,
    removal: (who) => `${who} oyundan çıkarıldı.`,
    reveal: (who) => `Bir rol açıklandı: ${who}.`,
    cancelled: (who) => (who ? `${who} için açılan oylama iptal edildi.` : "Oylama iptal edildi."),
    arrival: (who) => `${who} köye yerleşti.`,
    hanged: (who) =>
      either(`Köy kararını verdi: ${who} asıldı.`, `Köy kararını verdi: ${who} sürgün edildi.`),
    spared: (who) =>
      either(`Köy kararını verdi: ${who} asılmadı.`, `Köy kararını verdi: ${who} köyde kaldı.`),
    tied: (who) => `${who} için oylar eşit çıktı.`,
    jester: (name) => `Joker ${name} kişisel zaferini kazandı.`,
  }),
  (either) => ({
    dawn: (who) => (who ? `Lost to us in the night: ${who}.` : "Nobody died in the night."),
    shot: (who, shooter) =>
      who ? `${shooter} the Hunter fired and hit ${who}.` : `${shooter} the Hunter held fire.`,
    removal: (who) => `${who} was removed from the game.`,
    reveal: (who) => `A role is revealed: ${who}.`,
    cancelled: (who) => (who ? `The vote on ${who} was cancelled.` : "The vote was cancelled."),
    arrival: (who) => `${who} moved into the village.`,
    hanged: (who) =>
      either(`The village has decided: ${who} hangs.`, `The village has decided: ${who} is banished.`),
    spared: (who) => `The village has decided: ${who} is spared.`,
    tied: (who) => `The vote on ${who} was tied.`,
    jester: (name) => `${name} the Jester has a victory of their own.`,
  }),
);

export const jesterLine = (name: string) => text().jester(name);

/** With the role, if the room knows it. */
const introduced = ({ name, role }: House) => (role ? `${name} (${roleNames()[role]})` : name);

/** A public happening as a sentence, fit to be read aloud. */
export function newsLine({ kind, seats, shooter }: News): string {
  const line = text()[kind](seats.map(introduced).join(", "), shooter?.name ?? "");
  const jester = (kind === "hanged" || kind === "reveal") && seats.find((seat) => seat.jester_won);
  return jester ? `${line} ${jesterLine(jester.name)}` : line;
}

export function tallyLine({ tally }: News): string | undefined {
  const { hang, spare, abstain } = ballotNames();
  return tally && `${hang} ${tally.hang} · ${spare} ${tally.spare} · ${abstain} ${tally.abstain}`;
}
