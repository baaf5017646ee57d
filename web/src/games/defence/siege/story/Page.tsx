import { type Sky, Village } from "../../../../platform/art/Village";
import { Picture } from "../../art/Picture";
import { posed } from "../../art/pose";
import { towerFigure } from "../../art/towers";
import { Podium } from "../parts/Podium";
import { type Card, chapterOf } from "./chapters";
import "./Page.css";

export const factAt = (place: number) => 900 + 700 * place;

/** The sky of each card, and who stands over its facts. */
const STAGING: Record<Card["kind"], [Sky, string[]]> = {
  opening: ["dusk", ["bard", "artificer", "barbarian"]],
  leads: ["night", ["ranger", "monk", "rogue", "sorcerer", "druid", "paladin"]],
  falls: ["dusk", ["paladin", "fighter", "cleric", "monk", "druid", "barbarian"]],
  defenders: ["night", ["wizard", "rogue", "artificer"]],
  winners: ["dawn", []],
};

export function Page({ card }: { card: Card }) {
  const { title, line, facts } = chapterOf(card);
  const [sky, cast] = STAGING[card.kind];
  return (
    <div class="story-page siege-recap" data-kind={card.kind}>
      <div class="story-backdrop">
        <Village sky={card.kind === "falls" && card.falls > 0 ? "blood" : sky} />
      </div>
      <h2>{title}</h2>
      {line && <p>{line}</p>}
      {card.kind === "winners" ? (
        <Podium of={card.winners} />
      ) : (
        <ul class="siege-facts" data-many={facts.length > 3}>
          {facts.map(({ label, name, detail }, place) => (
            <li key={place} style={{ "--at": `${factAt(place)}ms` }}>
              <Picture
                of={posed(towerFigure(cast[place] ?? "", [3, 1, 0]), "idle", 0)}
                box={[-36, -62, 72, 72]}
              />
              <p>
                <span>{label}</span> <bdi>{name}</bdi> <span>{detail}</span>
              </p>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
