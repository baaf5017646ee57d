import type { Sky } from "../../../platform/art/sky";
import type { QuizPhase } from "../../../protocol";
import "./night.css";

/** A shadow play needs the dark. */
export const SKIES: Record<QuizPhase, Sky> = {
  lobby: "dusk",
  reading: "night",
  question: "night",
  answer: "night",
  board: "dusk",
  slide: "dusk",
  final: "dawn",
};
