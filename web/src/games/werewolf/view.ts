import type { Link } from "../../platform/net/link";
import { isPaused } from "../../platform/net/reading";
import type { House, News, View } from "../../protocol";
import { TIES_BEFORE_PAUSING } from "./constants";

export type WerewolfLink = Link<View>;

/** From `show.primer` to the end of the last lesson. */
export const PRIMER_MS = 60_000;

export const isDeadlocked = (view: View) =>
  isPaused(view) && view.phase?.name === "revote" && (view.phase.ties ?? 0) >= TIES_BEFORE_PAUSING;

/** The seats with a say in the present trial. A group that came during the vote has none. */
export function electorate({ houses = {}, votes = {}, news, log, phase }: View): House[] {
  const opened = (phase?.id ?? 0) - (phase?.name === "verdict" ? 1 : 0);
  const newcomers = Object.values(log ?? news ?? {})
    .filter((one) => one.kind === "arrival" && one.phase >= opened)
    .flatMap(({ seats }) => seats.map(({ id }) => id));
  return Object.values(houses).filter(
    ({ id, alive }) => id !== phase?.accused?.id && (alive || votes[id]) && !newcomers.includes(id),
  );
}

/** A declared Mayor counts twice, unless he abstains. */
export const countOf = (ballot: string, voters: House[]) =>
  voters.reduce((sum, { weight = 1 }) => sum + (ballot === "hang" || ballot === "spare" ? weight : 1), 0);

export const voterName = ({ name, weight }: House) => (weight ? `${name} ×${weight}` : name);

export const newestFirst = (news: Record<string, News> = {}): News[] =>
  Object.values(news).sort((a, b) => b.index - a.index);
