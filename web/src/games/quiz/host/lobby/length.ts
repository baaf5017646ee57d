import type { QuizInfo } from "../../../../protocol";

const READING_SECONDS = 5;
/** For the answer and the leaderboard together. A host talks longer than autoplay waits. */
const BETWEEN_SECONDS = { autoplay: 14, hosted: 20 };

/** From a room that answers in half the time given, to one that runs every clock down. */
export function minutesOf({ questions, seconds, rules }: QuizInfo): [least: number, most: number] {
  const talk = questions * (READING_SECONDS + BETWEEN_SECONDS[rules.autoplay ? "autoplay" : "hosted"]);
  return [Math.max(1, Math.floor((talk + seconds / 2) / 60)), Math.ceil((talk + seconds) / 60)];
}
