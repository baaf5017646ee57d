import { words } from "../../lang/language";
import { roleNames } from "../../lang/terms";
import type { Note } from "../../protocol";

const texts = words(
  { not_vampire: "Vampir değil", turned: "Isırıldın. Artık vampirsin." },
  { not_vampire: "Not a vampire", turned: "You were bitten. You are a vampire now." },
);

export function findingText({ finding }: Note): string {
  return finding === "not_vampire" || finding === "turned" ? texts()[finding] : roleNames()[finding];
}
