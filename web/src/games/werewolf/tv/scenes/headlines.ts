import { tonedWords } from "../../../../platform/i18n/wording";
import { isPaused } from "../../../../platform/net/reading";
import type { News, PhaseView, View } from "../../../../protocol";
import type { HeadlineText } from "../../../../screens/tv/scenes/Headline";
import { isDeadlocked, newestFirst } from "../../view";
import { headlineOfNews } from "../moments/news";

const texts = tonedWords(
  (either) => ({
    paused: { title: "Mola", aside: "Süre durdu. Moderatör devam edince oyun sürecek." },
    manyTies: "Oylar yine eşit çıktı. Oylamayı moderatör sürdürecek.",
    intro: "Rolüne gizlice bak",
    ready: (ready: number, all: number) =>
      `Düğmeye basılı tut, sonra “Hazırım” de. ${ready}/${all}\u00a0hazır`,
    night: { title: "Köy uykuya daldı", aside: "Herkes yalnız kendi telefonuna baksın." },
    classic: { title: "Gözler kapansın", aside: "Moderatör çağırmadan kimse gözünü açmasın." },
    truce: { title: "Ateşkes gecesi", aside: "Bu gece saldırı yok." },
    shot: (hunter: string) => ({
      title: `${hunter} nişan alıyor`,
      aside: "Avcı ölürken son bir atış yapar.",
    }),
    discussion: "Aramızdaki vampir kim?",
    talk: "Tartışın. Kimin oylanacağını moderatör seçer.",
    ranked: { title: "Köyün şüphelileri", aside: "Tartışın. Kimin oylanacağını moderatör seçer." },
    poll: { title: "Kimden şüpheleniyorsun?", aside: "Telefonundan bir isim seç. Bu oylamada kimse ölmez." },
    trial: (accused: string) => either(`${accused} asılsın mı?`, `${accused} sürülsün mü?`),
    vote: "Oyunu telefonundan ver.",
    revote: "Oylar eşit çıktı. Yeniden oy ver.",
  }),
  (either) => ({
    paused: { title: "Paused", aside: "The clock has stopped until the moderator goes on." },
    manyTies: "Tied again. The moderator will restart the vote.",
    intro: "Peek at your role",
    ready: (ready, all) => `Hold the button, then tap “I'm ready”. ${ready}/${all}\u00a0ready`,
    night: { title: "The village sleeps", aside: "Eyes on your own phone, everyone." },
    classic: { title: "Close your eyes", aside: "Keep them shut until the moderator calls you." },
    truce: { title: "A night of truce", aside: "Nobody is attacked tonight." },
    shot: (hunter) => ({ title: `${hunter} takes aim`, aside: "A dying Hunter has one last shot." }),
    discussion: "Who is the vampire among us?",
    talk: "Talk it over. The moderator picks who goes to the vote.",
    ranked: {
      title: "The village's suspects",
      aside: "Talk it over. The moderator picks who goes to the vote.",
    },
    poll: { title: "Whom do you suspect?", aside: "Pick a name on your phone. Nobody dies in this vote." },
    trial: (accused) => either(`Should ${accused} hang?`, `Should ${accused} be banished?`),
    vote: "Vote on your phone.",
    revote: "The vote was tied. Vote again.",
  }),
);

const latestNews = (view: View, wanted: (news: News) => boolean) => newestFirst(view.news).find(wanted);

export const verdictOf = (view: View) => latestNews(view, (news) => Boolean(news.tally));

/** The headline of a phase of play. A pause takes its place, though a trial still says whose it is. */
export function headlineOf(view: View, phase: PhaseView): HeadlineText {
  const playing = headlineInPlay(view, phase);
  if (!isPaused(view)) return playing;
  const { paused, manyTies } = texts();
  if (!phase.accused) return { motif: "lantern", ...paused };
  return { title: paused.title, aside: isDeadlocked(view) ? `${playing.title} ${manyTies}` : playing.title };
}

function headlineInPlay(view: View, phase: PhaseView): HeadlineText {
  const say = texts();
  const retell = (news?: News) => (news ? headlineOfNews(news, view) : { title: "" });
  switch (phase.name) {
    case "intro": {
      const living = Object.values(view.houses ?? {}).filter((house) => house.alive);
      return { title: say.intro, aside: say.ready(Object.keys(view.votes ?? {}).length, living.length) };
    }
    case "night": {
      const night = phase.classic ? say.classic : say.night;
      if (!phase.truce) return { motif: "moon", ...night };
      const title = phase.classic ? night.title : say.truce.title;
      return { motif: "moon", title, aside: `${say.truce.aside} ${night.aside}` };
    }
    case "morning":
      return retell(latestNews(view, (news) => news.kind === "dawn"));
    case "shot":
      return { motif: "crossbow", ...say.shot(phase.shooter?.name ?? "") };
    case "poll":
      return say.poll;
    case "vote":
    case "revote":
      return { title: say.trial(phase.accused?.name ?? ""), aside: say[phase.name] };
    case "verdict":
      return retell(verdictOf(view));
    default: {
      if (view.ranking?.length) return say.ranked;
      const last = retell(latestNews(view, (news) => news.round === phase.round)).title;
      return { motif: "square", title: say.discussion, aside: last ? `${last}. ${say.talk}` : say.talk };
    }
  }
}
