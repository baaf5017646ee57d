import type { OptionId } from "../../../../protocol";
import { shareOf } from "../../parts/shares";
import type { Shown } from "../kind";

/** At the close wrong `choices` go out, the `order` sorts itself, and `votes` show how often they were chosen. */
export type ShownOptions = Shown & { as: "choices" | "order" | "votes" };

/** How the option that stood at `turn` is shown now. */
export function placingOf({ solution, as }: ShownOptions, id: OptionId, turn: number) {
  const share = solution && shareOf(solution, id);
  return {
    share,
    place: as === "order" && solution ? solution.correct.indexOf(id) : turn,
    lit: !share || (as !== "votes" && share.right),
  };
}
