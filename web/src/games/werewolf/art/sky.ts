import type { Sky } from "../../../platform/art/sky";
import type { Phase, Team } from "../../../protocol";

const SKY_OF_PHASE: Record<Phase, Sky> = {
  lobby: "dusk",
  intro: "dusk",
  night: "night",
  morning: "dawn",
  shot: "dawn",
  discussion: "day",
  poll: "day",
  defence: "day",
  vote: "day",
  revote: "day",
  verdict: "day",
  last_words: "day",
  waiting: "day",
  final: "dusk",
};

const SKY_OF_WINNER: Record<Team, Sky> = {
  village: "dawn",
  vampires: "blood",
  lovers: "dusk",
  killer: "night",
};

export function skyOf(phase: Phase, winner?: Team | null): Sky {
  return phase === "final" && winner ? SKY_OF_WINNER[winner] : SKY_OF_PHASE[phase];
}
