import { isPaused } from "../../../../platform/net/reading";
import type { PhaseView, View } from "../../../../protocol";
import { endingText } from "../../terms";
import { headlineOfNews } from "../../tv/moments/news";
import { headlineOf } from "../../tv/scenes/headlines";
import type { Narrated } from "../headlines";
import { untoldNews } from "../lines";

/** A headline has no full stop, and a voice would run it into the next line. */
const sentence = (text: string) => (/[.?!…]”?$/.test(text) ? text : `${text}.`);

const read = ({ title, aside, spoken = aside }: Narrated) =>
  [title, spoken].flatMap((text) => (text ? sentence(text) : [])).join(" ");

/** Where the narrator has got to. */
export interface Heard {
  moment: string;
  news: number;
}

/**
 * What there is to say since `heard`: the TV's own words. A phone's view holds secrets too, so only these
 * public fields are passed on.
 */
export function script(own: View, phase: PhaseView, heard?: Heard): string {
  const { room, clock, news, pausing, final, village, dead, votes } = own;
  const view: View = { room, clock, news, pausing, final, village, dead, votes, phase };
  const fresh = untoldNews(view, phase).filter((one) => one.index > (heard?.news ?? -1));
  const headline = final ? { title: endingText(final.winner ?? "early") } : headlineOf(view, phase);
  const turned = phase.name !== "waiting" && heard?.moment !== heardOf(view, phase).moment;
  return [...fresh.map((one) => headlineOfNews(one, view)), ...(turned ? [headline] : [])]
    .map(read)
    .join(" ");
}

export const heardOf = (view: View, phase: PhaseView): Heard => ({
  moment: `${phase.id} ${isPaused(view)}`,
  news: Math.max(-1, ...Object.values(view.news ?? {}).map(({ index }) => index)),
});
