import type { OptionId, Solution } from "../../../protocol";

export interface Share {
  count: number;
  /** Of all who were asked. It is 0 only for nobody, and 100 only for everybody. */
  percent: number;
  /** From 0 to 1, against the most chosen option. */
  height: number;
  right: boolean;
}

const sum = (counts: (number | undefined)[]) => counts.reduce<number>((all, one) => all + (one ?? 0), 0);

/** How many got the closed question right, of all who were asked. */
export function tally({ correct, split, silent }: Solution): { right: number; asked: number } {
  return {
    right: sum(correct.map((option) => split[option])),
    asked: sum([silent, ...Object.values(split)]),
  };
}

export function shareOf(solution: Solution, option: OptionId): Share {
  const count = solution.split[option] ?? 0;
  const { asked } = tally(solution);
  const most = count < asked ? 99 : 100;
  return {
    count,
    percent: count && Math.min(most, Math.max(1, Math.round((100 * count) / asked))),
    height: count && count / Math.max(...Object.values(solution.split)),
    right: solution.correct.includes(option),
  };
}
