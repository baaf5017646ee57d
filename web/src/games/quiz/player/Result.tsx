import { Check, CircleSlash2, DoorOpen, Eye, Heart, Hourglass, X } from "lucide-preact";
import { language } from "../../../platform/i18n/language";
import type { Solution } from "../../../protocol";
import { Rich } from "../formulas/Rich";
import { kindOf, worded } from "../kinds";
import type { KeyProps } from "../kinds/kind";
import { t as quizText } from "../locales";
import { QuestionPicture } from "../media/QuestionPicture";
import { CountUp } from "../parts/CountUp";
import { Ladder } from "../parts/Ladder";
import { tollOf } from "../parts/wording";
import { HouseScene } from "./HouseScene";
import { GroupButton } from "./LateGroups";
import { t } from "./locales";
import { Standing } from "./Standing";
import { onlooking, type Turn } from "./turn";
import "./Result.css";

const ICONS = {
  right: Check,
  partly: CircleSlash2,
  counted: Heart,
  wrong: X,
  silent: Hourglass,
  late: Hourglass,
  out: DoorOpen,
  watched: Eye,
};

function verdictOf({ quiz: { mine, asked }, answer }: Turn): keyof typeof ICONS {
  if (!mine?.outcome) return "watched";
  if (mine.out && asked?.scored) return "out";
  const tried = answer.pending || answer.refusal === "too_late";
  return mine.outcome.verdict === "silent" && tried ? "late" : mine.outcome.verdict;
}

const inSeconds = (ms: number) => (ms / 1000).toLocaleString(language.value, { maximumFractionDigits: 1 });

/** What a closed question brought this player. In a room with no TV the leaderboard is shown here too. */
export function Result({ solution, ...turn }: Turn & { solution: Solution }) {
  const { quiz, me } = turn;
  const { phase, bill, asked, mine, leaders } = quiz;
  const toll = bill?.rules.mode === "survival" && asked?.scored && (
    <p class="muted">{`${tollOf(solution)} · ${quizText("terms.left", { count: solution.left })}`}</p>
  );
  if (phase?.name === "board" && leaders) {
    return (
      <section class="phone-panel phone-stack quiz-hand-board">
        <h1>{quizText("terms.leaders")}</h1>
        {toll}
        <Ladder leaders={leaders} label={quizText("terms.leaders")} own={me.seat?.id} />
        <Standing quiz={quiz} />
        <GroupButton {...turn} />
      </section>
    );
  }

  const verdict = verdictOf(turn);
  const { points = 0, elapsed = null } = mine?.outcome ?? {};
  return (
    <HouseScene
      seed={me.id}
      lit={verdict === "right" || verdict === "counted"}
      icon={ICONS[verdict]}
      title={t(`result.${verdict}`)}
      details={
        asked && (
          <Details asked={worded(asked)} solution={solution} own={mine?.answer} whole={Boolean(leaders)} />
        )
      }
    >
      {points > 0 && (
        <p class="quiz-hand-gain">
          <b>
            +<CountUp from={0} to={points} />
          </b>{" "}
          {elapsed !== null && t("result.took", { seconds: inSeconds(elapsed) })}
        </p>
      )}
      {verdict === "watched" && <p class="muted">{onlooking(quiz)}</p>}
      {toll}
      <Standing quiz={quiz} />
      <GroupButton {...turn} />
    </HouseScene>
  );
}

function Details(props: KeyProps) {
  const { asked, solution, whole } = props;
  const { Key } = kindOf(asked);
  return (
    <>
      {whole && (
        <p class="quiz-hand-why">
          <Rich text={asked.text} />
        </p>
      )}
      <Key {...props} />
      <QuestionPicture picture={asked.picture} size="small" />
      {solution.explanation && (
        <p class="quiz-hand-why muted">
          <Rich text={solution.explanation} />
        </p>
      )}
    </>
  );
}
