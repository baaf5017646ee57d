import { Flag } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { words } from "../../../../platform/i18n/language";
import { inGroups, isPaused } from "../../../../platform/net/reading";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { LateArrivals } from "../../../../screens/host/people/LateArrivals";
import { Awaited } from "../../../../screens/host/play/Awaited";
import { Say } from "../../../../screens/host/play/Say";
import { SkyBanner } from "../../../../screens/host/play/SkyBanner";
import { StageCard } from "../../../../screens/host/show/StageCard";
import { StandingsCard } from "../../../../screens/host/show/StandingsCard";
import { useDesk } from "../../../../screens/host/useDesk";
import { SKIES } from "../../art/sky";
import { terms } from "../../parts/wording";
import { RuleSwitches } from "../RuleSwitches";
import { useDeskQuiz } from "../useDeskQuiz";
import { Leaders } from "./Leaders";
import { QuestionCard } from "./QuestionCard";
import { script } from "./script";
import "./play.css";

const text = words(
  {
    phases: {
      lobby: "Lobi",
      reading: "Soru geliyor",
      question: "Cevaplar açık",
      answer: "Doğru cevap",
      board: "Sıralama",
      final: "Yarışma bitti",
    },
    paused: "Yarışma molada: saat durdu, telefonlardan cevap verilemiyor.",
    covered: "Perdede puan tablosu açık; salon yarışmayı göremiyor.",
    uncover: "Puan tablosunu gizle",
    leaders: "Öndekiler",
    result: "Yarışmanın sonucu",
    end: "Yarışmayı erken bitir",
    ending: {
      title: "Yarışma erken bitirilsin mi?",
      body: "Kazananları şu ana kadarki puanlar belirler. Henüz kapanmamış soru sayılmaz.",
      verb: "Yarışmayı bitir",
    },
  },
  {
    phases: {
      lobby: "Lobby",
      reading: "Here it comes",
      question: "Answers are open",
      answer: "The answer",
      board: "Leaderboard",
      final: "The quiz is over",
    },
    paused: "The quiz is paused: the clock has stopped and phones cannot answer.",
    covered: "The scoreboard is on the stage, so the room cannot see the quiz.",
    uncover: "Hide the scoreboard",
    leaders: "In the lead",
    result: "How the quiz ended",
    end: "End the quiz early",
    ending: {
      title: "End the quiz early?",
      body: "The points so far decide the winners. A question that is still open does not count.",
      verb: "End the quiz",
    },
  },
);

/** The Game tab during a quiz: first what this phase needs, then what is there to look up. */
export function PlayTab() {
  const t = text();
  const desk = useDesk();
  const quiz = useDeskQuiz();
  const { phase, bill, asked, solution, answered = {}, leaders = [], stars = [], show } = quiz;
  const over = phase.name === "final";
  const alive =
    bill.rules.mode === "survival" && terms().left(solution?.left ?? Object.keys(answered).length);
  const moving = Boolean(solution);
  const ranking = (
    <Leaders
      title={over ? t.result : t.leaders}
      leaders={leaders}
      moving={moving}
      won={Boolean(quiz.podium?.length)}
    />
  );
  const rankingFirst = over || phase.name === "board";
  const endEarly = () => desk.confirm({ ...t.ending, danger: true, command: { type: "end_early" } });

  useEffect(() => {
    if (phase.id) scrollTo(0, 0);
  }, [phase.id]);

  return (
    <>
      <div class="desk-stack quiz-desk-telling">
        <SkyBanner sky={SKIES[phase.name]} title={t.phases[phase.name]}>
          {over
            ? bill.title
            : [terms().question(phase.round, bill.questions), alive].filter(Boolean).join(" · ")}
        </SkyBanner>
        {isPaused(desk.view) && <Warning>{t.paused}</Warning>}
        {show?.scoreboard && !over && (
          <>
            <Warning>{t.covered}</Warning>
            <Action label={t.uncover} onClick={() => desk.send({ type: "show_scoreboard", shown: false })} />
          </>
        )}
        <Say>{script(quiz)}</Say>
        {over && <StageCard />}
        {rankingFirst
          ? ranking
          : asked?.options[0] && <QuestionCard asked={asked} solution={solution} first={phase.round === 1} />}
      </div>
      <div class="desk-stack">
        {phase.name === "question" && <Awaited />}
        {inGroups(desk.view) && !over && <LateArrivals />}
        {!rankingFirst && ranking}
        <Leaders title={terms().stars} leaders={stars} moving={moving} />
        {over && show?.game && <StandingsCard game={show.game} />}
        {!over && <RuleSwitches />}
        {!over && <Action kind="quiet" icon={Flag} label={t.end} onClick={endEarly} />}
      </div>
    </>
  );
}
