import type { Note } from "../../../../protocol";
import { findingName } from "../../terms";
import { t } from "../locales";

export function findingText({ finding, seen }: Note): string {
  return finding === "turned" || finding === "lover" || finding === "entranced"
    ? t(`findings.${finding}`)
    : findingName(finding, seen);
}
