import type { Imported, Question } from "../../../protocol";
import { LONGEST_LABEL, LONGEST_OPTION, LONGEST_QUESTION, LONGEST_SPELLING } from "../constants";

export type Decision = Question | "skipped" | undefined;
/** By a row's place among the flagged. */
export type Decisions = Record<number, Decision>;

/** The mended rows go back to where they stood in the file. */
export function withMended(read: Pick<Imported, "questions" | "flagged">, decisions: Decisions): Question[] {
  const questions = [...read.questions];
  for (const [at, { place }] of [...read.flagged.entries()].reverse()) {
    const decision = decisions[at];
    if (typeof decision === "object") questions.splice(place, 0, decision);
  }
  return questions;
}

/** The limit that one of its texts is past. Typing stops at a limit, but a file's text arrives whole. */
export function limitPassed(one: Question): number | undefined {
  const texts: [string[], number][] = [
    [[one.question], LONGEST_QUESTION],
    ["options" in one ? one.options : [], LONGEST_OPTION],
    [one.kind === "typed" ? one.accepted : [], LONGEST_SPELLING],
    [one.kind === "rating" ? [one.low, one.high] : one.kind === "estimate" ? [one.unit] : [], LONGEST_LABEL],
  ];
  return texts.find(([all, limit]) => all.some((text) => [...text].length > limit))?.[1];
}
