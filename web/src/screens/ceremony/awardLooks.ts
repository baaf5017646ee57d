import type { Picture } from "../../platform/art/Vignette";

/** What a game gives the ceremony, by the `kind` of its feats. */
export interface AwardLooks<Feat extends string = string> {
  pictures: Record<Feat, Picture>;
  /** The deed is what earned it, as "7 right answers in a row". */
  words(feat: Feat, measure: number): { title: string; deed: string };
}
