import { isPaused } from "../../../platform/net/reading";
import type { PhaseView, View } from "../../../protocol";
import type { HeadlineText } from "../../../screens/tv/scenes/Headline";
import { newestFirst } from "../view";
import { acquittalLine, isSpeech, lotLine, pauseCause, readiness } from "./lines";
import { t } from "./locales";

export interface Narrated extends HeadlineText {
  /** The aside, less any count that runs in it. */
  spoken?: string;
}

const joined = (...sentences: (string | false | undefined)[]) => sentences.filter(Boolean).join(" ");

/** What the narrator says in place of a `moderated` game's headline. */
export function narrated(view: View, phase: PhaseView, moderated: HeadlineText): Narrated {
  if (isPaused(view)) {
    const { pausing = { resumable: false } } = view;
    const aside = joined(pauseCause(pausing) ?? t("pause.stopped"), pausing.resumable && t("pause.anyone"));
    return { motif: "lantern", title: t("pause.title"), aside };
  }
  if (isSpeech(phase)) {
    return {
      title: t(`${phase.name}.named`, { name: phase.accused?.name ?? "" }),
      aside: joined(lotLine(phase), t(`${phase.name}.listen`)),
    };
  }
  switch (phase.name) {
    case "intro":
    case "discussion": {
      const spoken = t(`${phase.name}.stage`);
      const count = t("ready.count", readiness(view)).replace(/ /g, "\u00a0");
      const motif = phase.name === "discussion" ? "square" : undefined;
      return { motif, title: t(`${phase.name}.title`), aside: joined(spoken, count), spoken };
    }
    case "poll":
      return { title: t("poll.title"), aside: t("poll.stage") };
    case "revote":
      return { ...moderated, aside: t("trial.again") };
    case "verdict": {
      const { tally } = newestFirst(view.news).find((news) => news.tally) ?? {};
      return { ...moderated, aside: acquittalLine(phase, tally) ?? moderated.aside };
    }
    default:
      return moderated;
  }
}
