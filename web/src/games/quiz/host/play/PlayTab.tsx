import { Flag, Volume2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { inGroups, isPaused } from "../../../../platform/net/reading";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { LateArrivals } from "../../../../screens/host/people/LateArrivals";
import { Awaited } from "../../../../screens/host/play/Awaited";
import { Say } from "../../../../screens/host/play/Say";
import { SkyBanner } from "../../../../screens/host/play/SkyBanner";
import { StageCard } from "../../../../screens/host/presentation/StageCard";
import { StandingsCard } from "../../../../screens/host/presentation/StandingsCard";
import { useDesk } from "../../../../screens/host/useDesk";
import { SKIES } from "../../art/sky";
import { Rich } from "../../formulas/Rich";
import { t as quizText } from "../../locales";
import { placeOf } from "../../parts/wording";
import { t } from "../locales";
import { RuleSwitches } from "../RuleSwitches";
import { useDeskQuiz } from "../useDeskQuiz";
import { Leaders } from "./Leaders";
import { QuestionCard } from "./QuestionCard";
import { Review } from "./Review";
import { script } from "./script";
import "./PlayTab.css";

/** The Game tab during a quiz: first what this phase needs, then what is there to look up. */
export function PlayTab() {
  const desk = useDesk();
  const quiz = useDeskQuiz();
  const { phase, bill, asked, solution, answered = {}, leaders = [], stars = [], show } = quiz;
  const over = phase.name === "final";
  const alive =
    bill.rules.mode === "survival" &&
    asked?.scored &&
    quizText("terms.left", { count: solution?.left ?? Object.keys(answered).length });
  const moving = Boolean(solution && asked?.scored);
  const ranking = bill.scored && (
    <Leaders
      title={over ? t("playTab.result") : t("playTab.leaders")}
      leaders={leaders}
      moving={moving}
      won={Boolean(quiz.podium?.length)}
    />
  );
  const rankingFirst = over || phase.name === "board";
  const endEarly = () =>
    desk.confirm({
      title: t("playTab.ending.title"),
      body: t("playTab.ending.body"),
      verb: t("playTab.ending.verb"),
      danger: true,
      command: { type: "end_early" },
    });

  useEffect(() => {
    if (phase.id) scrollTo(0, 0);
  }, [phase.id]);

  return (
    <>
      <div class="desk-stack quiz-desk-telling">
        <SkyBanner
          sky={SKIES[phase.name]}
          title={solution && !asked?.scored ? t("playTab.opinions") : t(`playTab.phases.${phase.name}`)}
        >
          {over ? bill.title : [placeOf(quiz), alive].filter(Boolean).join(" · ")}
        </SkyBanner>
        {isPaused(desk.view) && <Warning>{t("playTab.paused")}</Warning>}
        {show?.scoreboard && !over && (
          <>
            <Warning>{t("playTab.covered")}</Warning>
            <Action
              label={t("playTab.uncover")}
              onClick={() => desk.send({ type: "show_scoreboard", shown: false })}
            />
          </>
        )}
        <Say>
          <Rich text={script(quiz)} />
        </Say>
        {asked?.sound && phase.name !== "reading" && phase.name !== "board" && (
          <Action
            icon={Volume2}
            label={t("playTab.replay")}
            onClick={() => desk.send({ type: "replay_sound" })}
          />
        )}
        {over && <StageCard />}
        {!asked?.scored && <Review />}
        {rankingFirst
          ? ranking
          : asked &&
            (solution || phase.name === "question") && (
              <QuestionCard asked={asked} solution={solution} first={phase.round === 1} />
            )}
        {asked?.scored && <Review />}
      </div>
      <div class="desk-stack">
        {phase.name === "question" && <Awaited />}
        {inGroups(desk.view) && !over && <LateArrivals />}
        {!rankingFirst && ranking}
        <Leaders title={quizText("terms.stars")} leaders={stars} moving={moving} />
        {over && show?.game && <StandingsCard />}
        {!over && <RuleSwitches />}
        {!over && <Action kind="quiet" icon={Flag} label={t("playTab.end")} onClick={endEarly} />}
      </div>
    </>
  );
}
