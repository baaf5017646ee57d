import { isPaused } from "../../../../platform/net/reading";
import type { VillageRow, VillagesView } from "../../../../protocol";
import { newsText } from "../../player/scenes/news";
import { endingText } from "../../terms";
import { latestOf } from "../parts/state";
import { scoreLine } from "../parts/words";
import { isOver, phaseOf, victories, villagesOf } from "../view";
import { t } from "./locales";

/** More are not worth reading out. */
const MOST_NAMED = 3;

/** What the compère might say. It holds for a whole phase, or it would change in the middle of a sentence. */
export function script(view: VillagesView): string {
  const { name, round, finalists, on_stage } = phaseOf(view);
  const villages = villagesOf(view);
  if (isPaused(view)) return t("say.paused");
  if (name === "lobby" || name === "waiting") return "";
  if (name === "gathering" && finalists) {
    const names = Object.values(view.village_houses ?? {}).flatMap((houses) => houses.map((one) => one.name));
    return t("say.finalists", { names: names.join(", ") });
  }
  if (name === "final") {
    if (victories(villages).length === 0) return t("say.early");
    const best = villages.flatMap((village) => village.best?.name ?? []);
    const [only] = victories(villages);
    const result =
      only && on_stage ? `${endingText(only[0])}!` : t("say.final", { score: scoreLine(villages) });
    return `${result} ${t("say.best", { names: best.join(", "), count: best.length })}`;
  }
  const line = t(`say.phases.${name}`, { round });
  if (name !== "morning" && name !== "verdict") return line;
  const tiding = (village: VillageRow) => {
    const news = latestOf(view.village_news?.[village.id], round);
    const fresh = news?.seats.length && (news.kind === "dawn") === (name === "morning") && !isOver(village);
    return fresh ? `${village.name} — ${newsText(news)}.` : [];
  };
  const tidings = villages.flatMap(tiding);
  const rest = tidings.length > MOST_NAMED ? [t("say.more", { count: tidings.length - MOST_NAMED })] : [];
  return [line, ...tidings.slice(0, MOST_NAMED), ...rest].join(" ");
}
