import { useEffect } from "preact/hooks";
import type { Mixer } from "../../../../platform/sound/mixer";
import { followNews } from "../../sound/LiveSound";
import { Sound } from "../../tv/tv";
import { useVillageLink } from "../oneVillage";
import type { VillagesLink } from "../view";
import { asTheHall } from "./asTheHall";
import { hallCues } from "./hallCues";

/** The night, the clock and each phase sound as in an ordinary game. The valley's news is added. */
export function HallSound({ link, mixer }: { link: VillagesLink; mixer: Mixer }) {
  useEffect(() => followNews(link, mixer, hallCues), [link, mixer]);
  return <Sound link={useVillageLink(link, asTheHall)} mixer={mixer} />;
}
