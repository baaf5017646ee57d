import { Crown, Drum, Flag } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { inGroups } from "../../../platform/net/reading";
import { reducedMotion } from "../../../platform/ui/motion";
import type { Leader } from "../../../protocol";
import { Evening } from "../../../screens/player/standings/Evening";
import { OwnEvening } from "../../../screens/player/standings/OwnEvening";
import { RankRow } from "../../../screens/player/standings/RankRow";
import { t as quizText } from "../locales";
import { Podium } from "../parts/Podium";
import { climaxOf } from "../parts/timing";
import { figure, withoutWinners } from "../parts/wording";
import { HouseScene } from "./HouseScene";
import { t } from "./locales";
import { Standing } from "./Standing";
import type { Turn } from "./turn";
import "./Final.css";

/** A wider tie is listed, since a phone's towers are narrow. */
const MOST_ON_TOWERS = 3;

/** A phone that sees the quiz end `live` keeps the winner to itself for as long as the TV does. */
export function Final({ quiz, view, me, live }: Turn & { live: boolean }) {
  const { mine, podium = [], game } = quiz;
  const still = !live || reducedMotion.value;
  const [told, setTold] = useState(still || podium.length === 0);
  useEffect(() => {
    const timer = setTimeout(() => setTold(true), climaxOf(podium));
    return () => clearTimeout(timer);
  }, []);

  // By rank and not by name, since a wide tie can outgrow the podium.
  const seat = inGroups(view) ? quiz.table : mine;
  const won = seat && seat.rank === podium[0]?.rank && (quiz.table ? t("final.tableWon") : t("final.won"));
  const placed = mine && (mine.points > 0 || (quiz.bill?.rules.mode === "survival" && podium.length > 0));
  const title =
    won || (placed ? t("final.came", { place: t("ordinal", { rank: mine.rank }) }) : quizText("terms.over"));
  const Standings = view.customs?.board_on_phones ? Evening : OwnEvening;
  return (
    <HouseScene
      seed={me.seat?.id ?? me.id}
      lit={told}
      icon={told ? (won ? Crown : Flag) : Drum}
      title={told ? title : quizText("terms.suspense")}
      details={
        told && (
          <>
            <Standing quiz={quiz} />
            {game && <Standings view={view} />}
            <small class="muted">{t("final.stay")}</small>
          </>
        )
      }
    >
      {podium.length === 0 && <p>{withoutWinners(quiz.bill)}</p>}
      {podium.length > MOST_ON_TOWERS ? (
        told && <Placings podium={podium} own={quiz.table?.id ?? me.seat?.id} />
      ) : (
        <div class="quiz-hand-podium">
          <Podium podium={podium} still={still} />
        </div>
      )}
    </HouseScene>
  );
}

function Placings({ podium, own }: { podium: Leader[]; own?: string }) {
  const more = podium[podium.length - 1]?.more;
  return (
    <ol class="phone-ranks" aria-label={quizText("terms.podium")}>
      {podium.map(({ id, rank, name, points }) => (
        <RankRow key={id} rank={rank} name={name} own={id === own} figure={figure(points)} />
      ))}
      {more && <li class="muted">{quizText("terms.more", { count: more })}</li>}
    </ol>
  );
}
