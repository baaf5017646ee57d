import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Link } from "../../../platform/net/link";
import { useFit } from "../../../platform/ui/useFit";
import type { Leader } from "../../../protocol";
import { Festival } from "../../../screens/tv/scenes/Festival";
import { Headline } from "../../../screens/tv/scenes/Headline";
import { Subtitle } from "../../../screens/tv/scenes/Subtitle";
import { t as quizText } from "../locales";
import { Podium } from "../parts/Podium";
import { climaxOf } from "../parts/timing";
import { withoutWinners } from "../parts/wording";
import { useQuiz } from "../view";
import { t } from "./locales";
import { Stars } from "./Stars";
import "./Finale.css";

const APPLAUSE_MS = 1500;

/** The game whose winner this TV has named. Its podium is not unveiled anew after a scoreboard or a story. */
const celebrated = signal<string | undefined>(undefined);

function titleOf(podium: Leader[]): string {
  const [winner, equal] = podium.filter(({ rank }) => rank === 1);
  if (!winner) return quizText("terms.over");
  return equal ? t("finale.shared") : t("finale.wins", { name: winner.name });
}

export function Finale({ link }: { link: Link }) {
  const podium = useQuiz(link, "podium") ?? [];
  const stars = useQuiz(link, "stars");
  const game = useQuiz(link, "game");
  const bill = useQuiz(link, "bill");
  const square = useFit<HTMLDivElement>(podium);
  const still = celebrated.value === game;
  useEffect(() => {
    const timer = setTimeout(() => {
      celebrated.value = game;
    }, climaxOf(podium) + APPLAUSE_MS);
    return () => clearTimeout(timer);
  }, [game]);

  if (podium.length === 0) {
    return (
      <div class="stage-scene quiz-finale" data-empty>
        <Headline
          say={() => ({
            motif: "lantern",
            title: quizText("terms.over"),
            aside: withoutWinners(bill),
          })}
        />
      </div>
    );
  }
  return (
    <div class="stage-scene quiz-finale" style={{ "--climax": `${still ? 0 : climaxOf(podium)}ms` }}>
      <div class="quiz-finale-sky quiz-finale-late">
        <Festival of="village" />
      </div>
      <div class="quiz-finale-title">
        <p aria-hidden="true">{quizText("terms.suspense")}</p>
        <div>
          <h1>{titleOf(podium)}</h1>
          <Subtitle say={() => titleOf(podium)} />
        </div>
      </div>
      <div class="quiz-finale-square" ref={square}>
        <div class="fit-text">
          <Podium podium={podium} still={still} />
        </div>
        {stars && (
          <div class="quiz-finale-stars quiz-finale-late">
            <Stars stars={stars} />
          </div>
        )}
      </div>
    </div>
  );
}
