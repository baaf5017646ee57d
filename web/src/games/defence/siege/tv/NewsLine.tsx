import { Crown, Flame, type LucideIcon, Pause, Skull, Swords } from "lucide-preact";
import type { Link } from "../../../../platform/net/link";
import { isPaused } from "../../../../platform/net/reading";
import type { SiegeView } from "../../../../protocol";
import { Subtitle } from "../../../../screens/tv/scenes/Subtitle";
import { asSiege } from "../view";
import { t } from "./locales";
import { holds, type News, useNews } from "./news";
import "./NewsLine.css";

type Shown = News | { kind: "pause" };

const ICONS: Record<Shown["kind"], LucideIcon> = {
  wave: Swords,
  boss: Skull,
  fall: Flame,
  lead: Crown,
  pause: Pause,
};
const LONG = 26;

export function NewsLine({ link }: { link: Link }) {
  const view = asSiege(link.view.value);
  const latest = useNews(link);
  const news: Shown = isPaused(view)
    ? { kind: "pause" }
    : latest && holds(latest, view)
      ? latest
      : { kind: "wave" };
  const [Icon, text] = [ICONS[news.kind], say(news, view)];
  return (
    <div class="siege-news" data-kind={news.kind} data-long={text.length > LONG} role="status">
      <Icon size="3.2rem" aria-hidden="true" />
      <div key={text}>
        <h1>{text}</h1>
        <Subtitle say={() => say(news, view)} />
      </div>
    </div>
  );
}

function say(news: Shown, { phase, siege }: SiegeView): string {
  switch (news.kind) {
    case "fall":
      return t("news.fall", { name: news.names[0] ?? "", count: news.names.length });
    case "lead":
      return t("news.lead", { name: news.names[0] ?? "" });
    case "wave":
      return phase?.round === siege?.waves ? t("news.last") : t("news.wave", { wave: phase?.round ?? 0 });
    default:
      return t(`news.${news.kind}`);
  }
}
