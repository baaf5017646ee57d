import type { Ballot, Finding, Named, Phase, PhaseView, Role, Team } from "../../protocol";
import { ROLES } from "./constants";
import { t } from "./locales";

export const roleName = (role: Role) => t(`roleNames.${role}`);

export const phaseName = (phase: Phase) => t(`phaseNames.${phase}`);

/** On autopilot the free vote names the accused. */
export const phaseTitle = ({ name, autopilot }: PhaseView) =>
  name === "poll" && autopilot ? t("accusation") : phaseName(name);

/** In the order that every count shows them. */
export const BALLOTS: Ballot[] = ["hang", "spare", "abstain"];

export const ballotName = (ballot: Ballot) => t(`ballotNames.${ballot}`);

/** None until the choice is a ballot. */
export function chosenBallotName(choice?: string): string | undefined {
  const ballot = BALLOTS.find((one) => one === choice);
  return ballot && ballotName(ballot);
}

export const isRole = (finding: Finding): finding is Role => finding in ROLES;

/** What a night's question found. `seen` are the seats that a Watcher or a Tracker saw. */
export function findingName(finding: Finding, seen: Named[] = []): string {
  if (isRole(finding)) return roleName(finding);
  return t(`findings.${finding}`, { any: seen.length > 0, seen: seen.map(({ name }) => name).join(", ") });
}

export const endingText = (ending: Team | "early") => t(`endings.${ending}`);
