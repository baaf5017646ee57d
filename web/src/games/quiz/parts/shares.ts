import type { Asked, OptionId, Solution } from "../../../protocol";

export interface Share {
  count: number;
  /** Of all who were asked or, in a poll, who answered. It is 0 only for nobody, and 100 only for everybody. */
  percent: number;
  /** From 0 to 1, against the most chosen option. */
  height: number;
  right: boolean;
}

/** How many got the closed question right, of all who were asked. */
export const tally = ({ right, answers, silent }: Solution) => ({ right, asked: answers + silent });

/** An ordering's options, in their right order. */
export const inOrder = ({ options }: Asked, { correct }: Solution) =>
  correct.flatMap((id) => options.filter((option) => option.id === id));

export function shareOf(solution: Solution, option: OptionId): Share {
  const count = solution.split[option] ?? 0;
  // Silence is no opinion, but it is a miss.
  const asked = solution.correct.length ? tally(solution).asked : solution.answers;
  const most = count < asked ? 99 : 100;
  return {
    count,
    percent: count && Math.min(most, Math.max(1, Math.round((100 * count) / asked))),
    height: count && count / Math.max(...Object.values(solution.split)),
    right: solution.correct.includes(option),
  };
}
