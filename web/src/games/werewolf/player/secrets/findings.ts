import type { Card, Note } from "../../../../protocol";
import { findingName } from "../../terms";
import { t } from "../locales";

export function findingText({ finding, seen }: Note): string {
  return finding === "turned" || finding === "lover" || finding === "entranced"
    ? t(`findings.${finding}`)
    : findingName(finding, seen);
}

/** Whom a note is about, or else why it befell the seat. */
export function subjectOf({ target, second, finding }: Note, card: Card): string {
  if (target) return second ? `${target.name} + ${second.name}` : target.name;
  if (finding === "entranced") return t("causes.trance");
  return card.bound_to ? t("causes.loss", { name: card.bound_to.name }) : t("causes.curse");
}
