import { words } from "../../../../platform/i18n/language";
import { tonedWords } from "../../../../platform/i18n/wording";
import type { Oracle, Phase, PhaseView, Team, View } from "../../../../protocol";
import { jesterLine, newsLine } from "./news";

type Lines = Record<Exclude<Phase, "lobby" | "final"> | Team | "early" | "ranked", (name: string) => string>;

const lines = tonedWords<Lines>(
  (either) => ({
    intro: () =>
      "Telefonunuzu kimseye göstermeden en alttaki düğmeye basılı tutun. Rolünüzü öğrenince “Hazırım” deyin.",
    night: () =>
      "Fenerler sönüyor, köy uykuya dalıyor. Konuşmak yok; herkes telefonundaki görev düğmesine basılı tutsun, sonra bir isim seçsin.",
    morning: () => "Günaydın köy!",
    shot: (name) => `${name} Avcıydı ve son bir atışı var. Nişan al!`,
    discussion: () => "Meydan sizin. Kimden, neden şüpheleniyorsunuz?",
    ranked: () => "Köyün şüphelendiği isimler perdede. Kimi yargılayalım?",
    poll: () =>
      either(
        "En çok kimden şüpheleniyorsanız telefonunuzdan onu seçin. Bu oylamada kimse asılmaz.",
        "En çok kimden şüpheleniyorsanız telefonunuzdan onu seçin. Bu oylamada kimse sürgün edilmez.",
      ),
    vote: (name) =>
      either(
        `${name} köyün önünde. Asılsın mı, asılmasın mı? Oylar telefonlardan.`,
        `${name} köyün önünde. Köyden sürülsün mü, kalsın mı? Oylar telefonlardan.`,
      ),
    revote: () => "Eski oylar silindi; bir daha oyluyoruz.",
    verdict: () => "",
    village: () => "Son vampir de gitti. Bu gece herkes rahat uyuyacak: köy kazandı!",
    vampires: () => "Köyde güneş bir daha doğmayacak: vampirler kazandı!",
    early: () => "Oyunu burada bitiriyoruz. Kazanan yok, ama bütün roller artık açık.",
  }),
  (either) => ({
    intro: () =>
      "Keep your phone to yourself and hold the bottom button. Once you know your role, tap “I'm ready”.",
    night: () =>
      "The lanterns go out and the village falls asleep. No talking; hold the task button on your phone, then choose a name.",
    morning: () => "Good morning, village!",
    shot: (name) => `${name} was the Hunter, and has one last shot. Take aim!`,
    discussion: () => "The square is yours. Whom do you suspect, and why?",
    ranked: () => "The village's suspects are on the screen. Who shall stand trial?",
    poll: () =>
      either(
        "On your phone, pick whoever you suspect most. Nobody hangs by this vote.",
        "On your phone, pick whoever you suspect most. Nobody is banished by this vote.",
      ),
    vote: (name) =>
      either(
        `${name} stands before the village. Hang or spare? Vote on your phones.`,
        `${name} stands before the village. Banish or spare? Vote on your phones.`,
      ),
    revote: () => "The old votes are gone; we vote again.",
    verdict: () => "",
    village: () => "The last vampire is gone, and tonight everyone sleeps soundly. The village wins!",
    vampires: () => "The sun will not rise on this village again. The vampires win!",
    early: () => "We stop the game here. Nobody wins, but every role is now in the open.",
  }),
);

export const truceLines = words(
  {
    night: "Bu ilk gece ateşkes var: vampirler kimseye dokunmayacak.",
    morning: "Ateşkes bitti; bundan sonraki geceler böyle sakin geçmeyecek.",
  },
  {
    night: "There is a truce on this first night: the vampires will touch nobody.",
    morning: "The truce is over, and the nights to come will not be so quiet.",
  },
);

const honours = words(
  (oracles: Oracle[]) =>
    `Köyün kâhinlerine de bir alkış: ${oracles.map(({ name, hits, guesses }) => `${name} (${guesses} tahminde ${hits} isabet)`).join(", ")}.`,
  (oracles) =>
    `And a hand for the oracles of the village: ${oracles.map(({ name, hits, guesses }) => `${name} (${hits} of ${guesses} right)`).join(", ")}.`,
);

/** What the moderator might say now. It holds only what the whole room may know. */
export function script(view: View, phase: PhaseView): string {
  const news = Object.values(view.log ?? {})
    .filter((one) => one.phase === phase.id)
    .map(newsLine);
  const cue = cueFor(view, phase);
  const morning = phase.name === "morning";
  const truce = phase.truce ? truceLines()[morning ? "morning" : "night"] : "";
  return (morning ? [cue, ...news, truce] : [...news, cue, truce]).join(" ").trim();
}

function cueFor({ final, ranking, tried }: View, { name, accused, shooter }: PhaseView): string {
  if (name === "final" || name === "lobby") {
    const jesters = (final?.jesters ?? []).map((jester) => jesterLine(jester.name));
    const oracles = final?.oracles.length ? honours()(final.oracles) : "";
    return [lines()[final?.winner ?? "early"](""), ...jesters, oracles].join(" ");
  }
  const ranked = name === "discussion" && ranking?.length && !tried?.length;
  return lines()[ranked ? "ranked" : name]((shooter ?? accused)?.name ?? "");
}
