import type { Asked, Leader, Solution } from "../../../../protocol";
import { kindOf, worded } from "../../kinds";
import { t as kindText } from "../../kinds/locales";
import { t as quizText } from "../../locales";
import { figure } from "../../parts/wording";
import { t } from "../locales";
import type { Quiz } from "../useDeskQuiz";

/** More names than this are counted, not read out. */
const MOST_NAMED = 3;

const spoken = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");

const namesOf = (equals: Leader[]) =>
  equals.length > MOST_NAMED ? t("script.crowd") : equals.map(({ name }) => name).join(", ");

/** What the host might say into the microphone now. */
export function script({ phase, bill, asked, solution, leaders = [], podium = [] }: Quiz): string {
  if (!asked) return bill.scored ? winners(podium) : quizText("terms.thanks");
  if (phase.name === "slide") return [asked.text, asked.body].filter(Boolean).join("\n");
  if (solution) return phase.name === "answer" ? reveal(asked, solution) : standing(leaders, phase.round);
  if (phase.name === "reading")
    return spoken(
      phase.round === bill.questions && t("script.last"),
      asked.scored && t(`script.worth.${asked.base}`),
      asked.text,
    );
  const call = kindOf(asked).call?.();
  if (call) return call;
  // The rules need saying once.
  if (phase.round > 1) return t("script.go");
  if (bill.rules.mode === "survival") return t("script.survive");
  return bill.rules.speed && asked.base ? t("script.hurry") : t("script.open");
}

function reveal(asked: Asked, solution: Solution): string {
  return spoken(
    asked.scored || solution.answers
      ? kindOf(asked).told({ asked: worded(asked), solution })
      : kindText("told.silence"),
    solution.reprieve && t("script.reprieve"),
    solution.out > 0 && t("script.out", { out: solution.out, left: solution.left }),
  );
}

function standing(leaders: Leader[], round: number): string {
  const firsts = leaders.filter(({ rank }) => rank === 1);
  const [first] = firsts;
  if (!first?.points) return t("script.noLead");
  if (firsts.length > 1) return t("script.level", { names: namesOf(firsts) });
  const kept = round > 1 && leaders.every((one) => (one.was === 1) === (one === first));
  return t(`script.${kept ? "keeps" : "takes"}`, { name: first.name, points: figure(first.points) });
}

/** From third to first. */
function winners(podium: Leader[]): string {
  if (!podium.length) return t("script.noWinner");
  const placings = [3, 2, 1].map((rank) => {
    const equals = podium.filter((one) => one.rank === rank);
    return (
      equals.length > 0 && `${t("script.placing", { rank, names: namesOf(equals) })}${rank === 1 ? "!" : "."}`
    );
  });
  return spoken(...placings, t("script.applause"));
}
