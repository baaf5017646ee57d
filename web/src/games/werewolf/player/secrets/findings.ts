import type { Note } from "../../../../protocol";
import { roleName } from "../../terms";
import { t } from "../locales";

export function findingText({ finding }: Note): string {
  return finding === "not_vampire" || finding === "turned" ? t(`findings.${finding}`) : roleName(finding);
}
