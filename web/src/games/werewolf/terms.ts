import type { Ballot, Phase, Role, Team } from "../../protocol";
import { t } from "./locales";

export const roleName = (role: Role) => t(`roleNames.${role}`);

export const phaseName = (phase: Phase) => t(`phaseNames.${phase}`);

/** In the order that every count shows them. */
export const BALLOTS: Ballot[] = ["hang", "spare", "abstain"];

export const ballotName = (ballot: Ballot) => t(`ballotNames.${ballot}`);

/** None until the choice is a ballot. */
export function chosenBallotName(choice?: string): string | undefined {
  const ballot = BALLOTS.find((one) => one === choice);
  return ballot && ballotName(ballot);
}

export const endingText = (ending: Team | "early") => t(`endings.${ending}`);
