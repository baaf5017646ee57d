import { isPaused } from "../../../../platform/net/reading";
import type { News, PhaseView, View } from "../../../../protocol";
import type { HeadlineText } from "../../../../screens/tv/scenes/Headline";
import { type Narrated, narrated } from "../../autopilot/headlines";
import { isDeadlocked, newestFirst } from "../../view";
import { t } from "../locales";
import { headlineOfNews } from "../moments/news";

const latestNews = (view: View, wanted: (news: News) => boolean) => newestFirst(view.news).find(wanted);

export const verdictOf = (view: View) => latestNews(view, (news) => Boolean(news.tally));

/** The headline of a phase of play. */
export function headlineOf(view: View, phase: PhaseView): Narrated {
  const moderated = moderatedHeadline(view, phase);
  return phase.autopilot ? narrated(view, phase, moderated) : moderated;
}

/** A pause takes the headline's place, though a trial still says whose it is. */
function moderatedHeadline(view: View, phase: PhaseView): HeadlineText {
  const playing = headlineInPlay(view, phase);
  if (!isPaused(view)) return playing;
  if (!phase.accused)
    return { motif: "lantern", title: t("headlines.paused.title"), aside: t("headlines.paused.aside") };
  return {
    title: t("headlines.paused.title"),
    aside: isDeadlocked(view) ? `${playing.title} ${t("headlines.manyTies")}` : playing.title,
  };
}

function headlineInPlay(view: View, phase: PhaseView): HeadlineText {
  const retell = (news?: News) => (news ? headlineOfNews(news, view) : { title: "" });
  switch (phase.name) {
    case "intro": {
      const living = Object.values(view.houses ?? {}).filter((house) => house.alive);
      return {
        title: t("headlines.intro"),
        aside: t("headlines.ready", { ready: Object.keys(view.votes ?? {}).length, all: living.length }),
      };
    }
    case "night": {
      const night = phase.classic
        ? { title: t("headlines.classic.title"), aside: t("headlines.classic.aside") }
        : { title: t("headlines.night.title"), aside: t("headlines.night.aside") };
      if (!phase.truce) return { motif: "moon", ...night };
      const title = phase.classic ? night.title : t("headlines.truce.title");
      return { motif: "moon", title, aside: `${t("headlines.truce.aside")} ${night.aside}` };
    }
    case "morning":
      return retell(latestNews(view, (news) => news.kind === "dawn"));
    case "shot":
      return {
        motif: "crossbow",
        title: t("headlines.shot.title", { hunter: phase.shooter?.name ?? "" }),
        aside: t("headlines.shot.aside"),
      };
    case "poll":
      return { title: t("headlines.poll.title"), aside: t("headlines.poll.aside") };
    case "vote":
    case "revote":
      return {
        title: t("headlines.trial", { accused: phase.accused?.name ?? "" }),
        aside: t(`headlines.${phase.name}`),
      };
    case "verdict":
      return retell(verdictOf(view));
    default: {
      if (view.ranking?.length)
        return { title: t("headlines.ranked.title"), aside: t("headlines.ranked.aside") };
      const last = retell(latestNews(view, (news) => news.round === phase.round)).title;
      return {
        motif: "square",
        title: t("headlines.discussion"),
        aside: last ? `${last}. ${t("headlines.talk")}` : t("headlines.talk"),
      };
    }
  }
}
