import type { News } from "../../../../protocol";
import { introduced } from "../../terms";
import { t } from "../locales";

// No name takes a suffix, so any name fits.

export function newsText({ kind, seats }: News): string {
  const who = seats.map(introduced).join(", ");
  return t(`news.${kind}`, { who, hasWho: Boolean(who) });
}
