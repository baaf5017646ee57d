import type { News } from "../../../../protocol";
import { ballotName, introduced } from "../../terms";
import { t } from "../locales";

export const jesterLine = (name: string) => t("news.jester", { name });

/** A public happening as a sentence, fit to be read aloud. */
export function newsLine({ kind, seats, shooter }: News): string {
  const who = seats.map(introduced).join(", ");
  const line = t(`news.${kind}`, { who, hasWho: Boolean(who), shooter: shooter?.name ?? "" });
  const jester = (kind === "hanged" || kind === "reveal") && seats.find((seat) => seat.jester_won);
  return jester ? `${line} ${jesterLine(jester.name)}` : line;
}

export function tallyLine({ tally }: News): string | undefined {
  return (
    tally &&
    `${ballotName("hang")} ${tally.hang} · ${ballotName("spare")} ${tally.spare} · ${ballotName("abstain")} ${tally.abstain}`
  );
}
