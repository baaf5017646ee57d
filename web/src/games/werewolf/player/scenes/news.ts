import type { House, News } from "../../../../protocol";
import { roleName } from "../../terms";
import { t } from "../locales";

// No name takes a suffix, so any name fits.

const withRole = ({ name, role }: House) => (role ? `${name} (${roleName(role)})` : name);

export function newsText({ kind, seats }: News): string {
  const who = seats.map(withRole).join(", ");
  return t(`news.${kind}`, { who, hasWho: Boolean(who) });
}
