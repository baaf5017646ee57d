import { words } from "../../../../platform/i18n/language";
import type { Note } from "../../../../protocol";
import { roleNames } from "../../terms";

const texts = words(
  { not_vampire: "Vampir değil", turned: "Isırıldın. Artık vampirsin." },
  { not_vampire: "Not a vampire", turned: "You were bitten. You are a vampire now." },
);

export function findingText({ finding }: Note): string {
  return finding === "not_vampire" || finding === "turned" ? texts()[finding] : roleNames()[finding];
}
