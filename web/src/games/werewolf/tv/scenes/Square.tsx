import { ArrowRight, Check, Crosshair } from "lucide-preact";
import type { House, PhaseView, View } from "../../../../protocol";
import type { Mark } from "../../../../screens/tv/roster/HomeTile";
import { Roster } from "../../../../screens/tv/roster/Roster";
import { FittedHeadline } from "../../../../screens/tv/scenes/Headline";
import { HouseTile } from "../HouseTile";
import { t } from "../locales";
import { Deck } from "./Deck";
import { headlineOf } from "./headlines";
import { liveRanking } from "./liveRanking";
import { Ranking } from "./Ranking";
import "./sky.css";

function markOf(seat: string, view: View, phase: PhaseView): Mark | undefined {
  if (phase.shooter?.id === seat) return { icon: Crosshair, text: t("square.aiming"), tone: "bright" };
  const vote = view.votes?.[seat];
  if (vote === "ready" || vote === "voted") return { icon: Check, text: t(`square.${vote}`), tone: "good" };
  if (vote === "pass") return { icon: Check, text: t("square.pass"), tone: "faint" };
  const suspect = vote && view.houses?.[vote];
  return suspect ? { icon: ArrowRight, text: suspect.name, tone: "bright" } : undefined;
}

function exhibitOf(view: View, phase: PhaseView, houses: House[]) {
  if (phase.name === "intro") return <Deck deck={view.deck ?? {}} />;
  const ranks =
    phase.name === "poll"
      ? liveRanking(houses, view.votes ?? {})
      : phase.name === "discussion" && !phase.autopilot && view.ranking;
  return ranks && ranks.length > 0 && <Ranking ranks={ranks} />;
}

/** Every phase in which the whole village is in sight under one headline. */
export function Square({ view, phase, houses }: { view: View; phase: PhaseView; houses: House[] }) {
  return (
    <div class="stage-scene">
      <div class="stage-sky">
        <FittedHeadline say={() => headlineOf(view, phase)} />
        {exhibitOf(view, phase, houses)}
      </div>
      <Roster
        Tile={HouseTile}
        homes={houses.map((house) => {
          const mark = markOf(house.id, view, phase);
          return { ...house, mark, caption: house.alive ? mark?.text : undefined };
        })}
      />
    </div>
  );
}
