import type { Cue } from "../../../platform/sound/effects";
import type { Countdown } from "../../../platform/ui/countdown";
import type { Leader, QuizView } from "../../../protocol";
import { COUNT_AT_MS, DRUMROLL_MS, MOVE_AT_MS, stepsOf } from "../parts/timing";

/** However long a question is, its music is calm until this many seconds are left. */
const TIGHTENS_FROM = 30;
const TOLL_AFTER_MS = 1000;

export const tensionOf = ({ seconds, share }: Countdown) =>
  1 - Math.min(1, Math.max(share, seconds / TIGHTENS_FROM));

/**
 * The sounds with which a phase opens, in step with the screen. A `still` screen shows everything at once.
 * `reveal` has those of the question's kind.
 */
export function quizCues(
  { phase, solution, leaders = [], podium = [] }: QuizView,
  still: boolean,
  reveal: Cue[] = [],
): Cue[] {
  switch (phase?.name) {
    case "slide":
    case "reading":
      return [[0, "curtain"]];
    case "question":
      return [[0, "kindle"]];
    case "answer":
      return revealCues(reveal, solution?.out, still);
    case "board":
      return still ? [[0, "tally"]] : boardCues(leaders);
    case "final":
      if (podium.length === 0) return [[0, "time"]];
      return still ? [[0, "crowning"]] : podiumCues(podium);
    default:
      return [];
  }
}

const only = (when: unknown, cue: Cue) => (when ? [cue] : []);

function revealCues(cues: Cue[], out: number | undefined, still: boolean): Cue[] {
  const played = still ? cues.slice(-1).map(([, effect]): Cue => [0, effect]) : cues;
  const climax = Math.max(0, ...played.map(([at]) => at));
  return [...played, ...only(out, [climax + TOLL_AFTER_MS, "toll"])];
}

function boardCues(leaders: Leader[]): Cue[] {
  const gained = leaders.some(({ gained }) => gained > 0);
  const moved = leaders.some(({ was, rank }) => was > rank);
  return [[0, "page"], ...only(gained, [COUNT_AT_MS, "tally"]), ...only(moved, [MOVE_AT_MS, "shuffle"])];
}

function podiumCues(podium: Leader[]): Cue[] {
  return stepsOf(podium).flatMap(({ at }, index): Cue[] =>
    index
      ? [[at, "honour"]]
      : [
          [at - DRUMROLL_MS, "drumroll"],
          [at, "crowning"],
        ],
  );
}
