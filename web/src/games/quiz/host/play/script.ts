import { words } from "../../../../platform/i18n/language";
import type { Asked, Leader, Solution } from "../../../../protocol";
import { tally } from "../../parts/shares";
import { figure } from "../../parts/wording";
import type { Quiz } from "../useDeskQuiz";

/** More names than this are counted, not read out. */
const MOST_NAMED = 3;

const text = words(
  {
    last: "Son soru!",
    worth: { 0: "Bu soru puansız, keyfine.", 1000: "", 2000: "Bu soru çift puan!" },
    go: "Seçenekler açıldı, haydi!",
    open: "Seçenekler telefonunuzda. İlk dokunuş geçerli, değiştirmek yok!",
    hurry: "Seçenekler telefonunuzda. Çabuk bilen çok kazanır, ama ilk dokunuş geçerli!",
    survive: "Seçenekler telefonunuzda. Dikkat: yanılan da susan da elenir!",
    answer: (answers: string[]) => `Doğru cevap: ${answers.join(" ya da ")}.`,
    knew: (right: number): string => (right ? `${right} kişi bildi.` : "Bilen çıkmadı!"),
    allKnew: "Herkes bildi!",
    reprieve: "Bu yüzden kimse elenmiyor.",
    out: (out: number, left: number) => `${out} kişi elendi, ${left} kişi devam ediyor.`,
    noLead: "Henüz puan alan yok. Her şey mümkün!",
    level: (names: string) => `Zirvede eşitlik var: ${names}!`,
    keeps: (name: string, points: string) => `${name} ${points} puanla zirveyi bırakmıyor.`,
    takes: (name: string, points: string) => `${name} ${points} puanla zirvede!`,
    placing: (rank: number, names: string) => `${["Ve birinci", "İkinci", "Üçüncü"][rank - 1]}: ${names}`,
    crowd: "aynı puanı toplayan bir kalabalık",
    applause: "Bir alkış!",
    noWinner: "Yarışma bitti; bu kez puan alan olmadı. Katılan herkese teşekkürler!",
  },
  {
    last: "Last question!",
    worth: { 0: "No points for this one, just for fun.", 1000: "", 2000: "Double points for this one!" },
    go: "The options are up. Go!",
    open: "The options are on your phones. Your first tap is final!",
    hurry: "The options are on your phones. Quick answers earn more, but your first tap is final!",
    survive: "The options are on your phones. Careful: a wrong answer or none, and you are out!",
    answer: (answers) => `The answer: ${answers.join(" or ")}.`,
    knew: (right) => (right ? `${right} of you knew it.` : "Nobody knew it!"),
    allKnew: "Everyone knew it!",
    reprieve: "So nobody goes out.",
    out: (out, left) => `That is ${out} out, and ${left} still in.`,
    noLead: "Nobody has scored yet. Anything can happen!",
    level: (names) => `It is level at the top: ${names}!`,
    keeps: (name, points) => `${name} holds the lead with ${points} points.`,
    takes: (name, points) => `${name} takes the lead with ${points} points!`,
    placing: (rank, names) => `${["And first", "Second", "Third"][rank - 1]}: ${names}`,
    crowd: "a whole crowd on the same score",
    applause: "Give them a hand!",
    noWinner: "That is the quiz, and nobody scored this time. Thank you all for playing!",
  },
);

const spoken = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");

const namesOf = (equals: Leader[]) =>
  equals.length > MOST_NAMED ? text().crowd : equals.map(({ name }) => name).join(", ");

/** What the host might say into the microphone now. */
export function script({ phase, bill, asked, solution, leaders = [], podium = [] }: Quiz): string {
  const t = text();
  if (!asked) return winners(podium);
  if (solution) return phase.name === "answer" ? reveal(asked, solution) : standing(leaders, phase.round);
  if (phase.name === "reading")
    return spoken(phase.round === bill.questions && t.last, t.worth[asked.base], asked.text);
  // The rules need saying once.
  if (phase.round > 1) return t.go;
  if (bill.rules.mode === "survival") return t.survive;
  return bill.rules.speed && asked.base ? t.hurry : t.open;
}

function reveal({ options }: Asked, solution: Solution): string {
  const t = text();
  const { right, asked } = tally(solution);
  const answers = options.filter(({ id }) => solution.correct.includes(id));
  return spoken(
    t.answer(answers.map((option) => option.text.replace(/\.$/, ""))),
    right > 1 && right === asked ? t.allKnew : t.knew(right),
    solution.reprieve && t.reprieve,
    solution.out > 0 && t.out(solution.out, solution.left),
  );
}

function standing(leaders: Leader[], round: number): string {
  const t = text();
  const firsts = leaders.filter(({ rank }) => rank === 1);
  const [first] = firsts;
  if (!first?.points) return t.noLead;
  if (firsts.length > 1) return t.level(namesOf(firsts));
  const kept = round > 1 && leaders.every((one) => (one.was === 1) === (one === first));
  return (kept ? t.keeps : t.takes)(first.name, figure(first.points));
}

/** From third to first. */
function winners(podium: Leader[]): string {
  const t = text();
  if (!podium.length) return t.noWinner;
  const placings = [3, 2, 1].map((rank) => {
    const equals = podium.filter((one) => one.rank === rank);
    return equals.length > 0 && `${t.placing(rank, namesOf(equals))}${rank === 1 ? "!" : "."}`;
  });
  return spoken(...placings, t.applause);
}
