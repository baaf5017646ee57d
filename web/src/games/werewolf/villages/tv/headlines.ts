import { isPaused } from "../../../../platform/net/reading";
import type { VillagesView } from "../../../../protocol";
import type { HeadlineText } from "../../../../screens/tv/scenes/Headline";
import { newsText } from "../../player/scenes/news";
import { latestOf } from "../parts/state";
import { scoreLine, titleOf } from "../parts/words";
import { isOver, leadingSide, phaseOf, victories, villagesOf } from "../view";
import { t } from "./locales";

/** In the others, the line under the headline says what to do. */
const WITH_NEWS = ["morning", "discussion", "verdict", "last_words"];

/** Today's news of those villages where something befell someone. */
export function tidingsOf(view: VillagesView): string[] {
  const { name, round } = phaseOf(view);
  if (!WITH_NEWS.includes(name)) return [];
  return villagesOf(view).flatMap((village) => {
    const news = latestOf(view.village_news?.[village.id], round);
    const fresh = news?.seats.length && (news.kind !== "dawn" || name === "morning" || name === "discussion");
    return fresh && !isOver(village) ? `${titleOf(village, view)} — ${newsText(news)}` : [];
  });
}

export function headlineOf(view: VillagesView, tiding: number): HeadlineText {
  const { name } = phaseOf(view);
  const villages = villagesOf(view);
  if (name === "final") {
    if (victories(villages).length === 0) return { title: t("result.early") };
    const aside = `${scoreLine(villages)} — ${t("crowns")}`;
    return { title: t(`result.${leadingSide(villages) ?? "level"}`), aside };
  }
  if (isPaused(view)) return { title: t("paused.title"), aside: t("paused.aside") };
  if (name === "lobby" || name === "gathering" || name === "waiting") return { title: "" };
  const count = villages.filter(({ phase }) => phase === name).length;
  return {
    title: t(`phases.${name}.title`, { count }),
    aside: tidingsOf(view)[tiding] ?? t(`phases.${name}.aside`),
  };
}
