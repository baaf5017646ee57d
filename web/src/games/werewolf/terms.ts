import type { Ballot, Finding, House, Named, Phase, PhaseView, Role, Team } from "../../protocol";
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

/** Joins the two ids of a choice that names a pair. */
export const PAIR = "+";

/** A pick as it is stored: a seat, a pair, or an option such as the Witch's cure. */
export function pickName(pick: string, nameOf: (seat: string) => string | undefined): string | undefined {
  const options: Record<string, string> = t.group("optionNames");
  return options[pick] ?? (pick.split(PAIR).map(nameOf).filter(Boolean).join(" + ") || undefined);
}

/** With its role, if the room knows it. */
export const introduced = ({ name, role }: House) => (role ? `${name} (${roleName(role)})` : name);

export const endingText = (ending: Team | "early") => t(`endings.${ending}`);
