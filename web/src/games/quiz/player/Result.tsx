import { Check, DoorOpen, Eye, Hourglass, X } from "lucide-preact";
import { language, words } from "../../../platform/i18n/language";
import type { Solution } from "../../../protocol";
import { CountUp } from "../parts/CountUp";
import { Ladder } from "../parts/Ladder";
import { terms, tollOf } from "../parts/wording";
import { AnswerKey } from "./AnswerKey";
import { HouseScene } from "./HouseScene";
import { GroupButton } from "./LateGroups";
import { Standing } from "./Standing";
import { onlooking, type Turn } from "./turn";
import "./Result.css";

const ICONS = { right: Check, wrong: X, silent: Hourglass, late: Hourglass, out: DoorOpen, watched: Eye };

const texts = words(
  {
    right: "Doğru!",
    wrong: "Bu sefer olmadı",
    silent: "Cevap vermedin",
    late: "Cevabın yetişmedi",
    out: "Elendin",
    watched: "Cevap belli oldu",
    took: (seconds: string) => `${seconds} saniyede`,
  },
  {
    right: "Right!",
    wrong: "Not this time",
    silent: "You gave no answer",
    late: "Your answer came too late",
    out: "You are out",
    watched: "The answer is in",
    took: (seconds) => `in ${seconds} s`,
  },
);

function verdictOf({ quiz: { mine }, answer }: Turn): keyof typeof ICONS {
  if (!mine?.outcome) return "watched";
  if (mine.out) return "out";
  const tried = answer.pending || answer.refusal === "too_late";
  return mine.outcome.verdict === "silent" && tried ? "late" : mine.outcome.verdict;
}

const inSeconds = (ms: number) => (ms / 1000).toLocaleString(language.value, { maximumFractionDigits: 1 });

/** What a closed question brought this player. In a room with no TV the leaderboard is shown here too. */
export function Result({ solution, ...turn }: Turn & { solution: Solution }) {
  const { quiz, me } = turn;
  const { phase, bill, asked, mine, leaders } = quiz;
  const toll = bill?.rules.mode === "survival" && (
    <p class="muted">{`${tollOf(solution)} · ${terms().left(solution.left)}`}</p>
  );
  if (phase?.name === "board" && leaders) {
    return (
      <section class="phone-panel phone-stack quiz-hand-board">
        <h1>{terms().leaders}</h1>
        {toll}
        <Ladder leaders={leaders} label={terms().leaders} own={me.seat?.id} />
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
      lit={verdict === "right"}
      icon={ICONS[verdict]}
      title={texts()[verdict]}
      details={
        asked && <AnswerKey asked={asked} solution={solution} own={mine?.answer} whole={Boolean(leaders)} />
      }
    >
      {points > 0 && (
        <p class="quiz-hand-gain">
          <b>
            +<CountUp from={0} to={points} />
          </b>{" "}
          {elapsed !== null && texts().took(inSeconds(elapsed))}
        </p>
      )}
      {verdict === "watched" && <p class="muted">{onlooking(quiz)}</p>}
      {toll}
      <Standing quiz={quiz} />
      <GroupButton {...turn} />
    </HouseScene>
  );
}
