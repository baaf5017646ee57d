import type { Link } from "../../../platform/net/link";
import type { RoomCard } from "../../../protocol";
import { HourTab } from "../../../screens/tv/frame/TopBar";
import type { TvPart } from "../../../screens/tv/tvPart";
import { SKIES } from "../art/sky";
import { t } from "../locales";
import { LAST_SECONDS, placeOf } from "../parts/wording";
import { asQuiz, useQuiz } from "../view";
import { Asking } from "./Asking";
import { Board } from "./Board";
import { Finale } from "./Finale";
import { QuizLobby } from "./QuizLobby";
import { QuizSound } from "./QuizSound";

export const tv: TvPart = {
  sky: (view) => SKIES[asQuiz(view).phase?.name ?? "lobby"],
  hurryFrom: (view) => (asQuiz(view).phase?.name === "question" ? LAST_SECONDS : 0),
  Hour,
  Scene,
  Sound: QuizSound,
};

function Scene({ link, room }: { link: Link; room: RoomCard }) {
  const phase = useQuiz(link, "phase");
  if (!phase) return null;
  if (phase.name === "lobby") return <QuizLobby link={link} room={room} />;
  if (phase.name === "board") return <Board key={phase.id} link={link} room={room} />;
  if (phase.name === "final") return <Finale key={phase.id} link={link} />;
  return <Asking key={phase.name === "slide" ? `slide ${phase.id}` : phase.round} link={link} room={room} />;
}

function Hour({ link }: { link: Link }) {
  const phase = useQuiz(link, "phase");
  const bill = useQuiz(link, "bill");
  if (!phase || !bill) return null;
  return (
    <HourTab
      title={placeOf({ phase, bill })}
      aside={[bill.rules.mode === "survival" && t("terms.survival"), phase.name !== "slide" && bill.title]
        .filter(Boolean)
        .join(" · ")}
    />
  );
}
