import { useEffect } from "preact/hooks";
import type { Link } from "../../../../platform/net/link";
import type { RoomCard, SiegeInfo } from "../../../../protocol";
import { Headline } from "../../../../screens/tv/scenes/Headline";
import { Lobby } from "../../../../screens/tv/scenes/Lobby";
import { Subtitle } from "../../../../screens/tv/scenes/Subtitle";
import { AnimatedFigure } from "../../art/AnimatedFigure";
import { enemyFigure } from "../../art/enemies";
import { heroFigure } from "../../art/heroes";
import { difficultyName, mapName } from "../../texts/names/names";
import { gameNames } from "../identity";
import { t as partText } from "../parts/locales";
import { Primer } from "../parts/Primer";
import { useCatalogue } from "../parts/useCatalogue";
import { useSiege } from "../view";
import { Finale } from "./Finale";
import { t } from "./locales";
import { Watch } from "./Watch";
import "./Scenes.css";

export function Scenes({ link, room }: { link: Link; room: RoomCard }) {
  const phase = useSiege(link, "phase");
  const siege = useSiege(link, "siege");
  // These two arrive before the first wave needs them.
  const catalogue = useCatalogue();
  useEffect(() => void import("../../field/Battlefield").catch(() => null), []);
  if (!phase || !siege) return null;
  switch (phase.name) {
    case "lobby":
      return <Lobby view={link.view.value ?? {}} room={room} poster={<Poster siege={siege} />} />;
    case "primer":
      return <Lesson />;
    case "wave":
      return <Watch link={link} room={room} catalogue={catalogue} />;
    case "tally":
      return (
        <div class="stage-scene siege-centred">
          <Headline say={() => ({ motif: "scales", title: partText("suspense") })} />
        </div>
      );
    case "final":
      return <Finale key={phase.id} link={link} />;
  }
}

function Poster({ siege: { rules, hero } }: { siege: SiegeInfo }) {
  const notes = [
    mapName(rules.map),
    difficultyName(rules.difficulty),
    t("minutes", { count: rules.minutes }),
  ];
  return (
    <div class="siege-poster">
      <AnimatedFigure figure={heroFigure(hero, [2, 1, 0])} />
      <h1>{gameNames().title}</h1>
      <AnimatedFigure figure={enemyFigure("orc")} />
      <p>{notes.join(" · ")}</p>
    </div>
  );
}

function Lesson() {
  return (
    <div class="stage-scene siege-lesson">
      <Headline say={() => ({ title: t("lesson.title") })} />
      <Primer under={(step) => <Subtitle say={() => partText(`primer.${step}.title`)} />} />
      <p>{t("lesson.fall")}</p>
    </div>
  );
}
