import { Crown } from "lucide-preact";
import { textWidth } from "../../../../platform/ui/textWidth";
import type { House, VillageRow } from "../../../../protocol";
import { Hamlet } from "../parts/Hamlet";
import type { State } from "../parts/state";
import { isOver, type Odds } from "../view";
import { t } from "./locales";
import { OddsChip } from "./OddsChip";
import "./VillageTile.css";

interface Props {
  village: VillageRow;
  houses: House[];
  state: State;
  odds?: Odds;
  numbered: boolean;
  /** Houses in a street. */
  abreast: number;
  /** Names its best player in place of its state. */
  crowned: boolean;
  terse: boolean;
}

export function VillageTile({ village, houses, state, odds, numbered, abreast, crowned, terse }: Props) {
  const { number, name, living, seats, winner, best } = village;
  const crown = crowned && best;
  const Icon = crown ? Crown : state.icon;
  const text = crown ? crown.name : (terse && state.name) || state.text;
  return (
    <li class="valley-village" data-winner={winner} data-over={isOver(village)}>
      <div class="valley-picture">
        <Hamlet houses={houses} winner={winner} abreast={abreast} />
        {odds && <OddsChip odds={odds} />}
      </div>
      <div class="valley-plate">
        <h2>
          {numbered && <span class="valley-number">{number}</span>}{" "}
          <bdi class="stage-one-line" style={{ "--ems": textWidth(name) }}>
            {name}
          </bdi>{" "}
          {!isOver(village) && (
            <span class="valley-living" role="img" aria-label={t("living", { living, seats })}>
              {living}
              <small>/{seats}</small>
            </span>
          )}
        </h2>
        <p key={text} data-tone={state.tone} style={{ "--ems": textWidth(text) }}>
          <Icon size="1em" strokeWidth={2.6} aria-hidden="true" />
          {text !== state.text && <span class="visually-hidden">{state.text}. </span>}
          <span class="stage-one-line">{text}</span>
        </p>
      </div>
    </li>
  );
}
