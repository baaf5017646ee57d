import { words } from "../../../platform/i18n/language";
import { HelpButton } from "../../../screens/help/HelpButton";
import { Bar } from "../../../screens/player/Bar";
import { GAME_ID } from "../identity";
import { phaseNames } from "../terms";
import type { WerewolfLink } from "../view";
import { DeckList } from "./DeckList";
import type { Seat } from "./seat";

const URGENT_SECONDS = 10;

const night = words(
  (round: number) => `${round}. Gece`,
  (round: number) => `Night ${round}`,
);

export function TopBar({ phase, ...seated }: Seat & { link: WerewolfLink }) {
  const title = phase.name === "night" ? night()(phase.round) : phaseNames()[phase.name];
  return (
    <Bar {...seated} title={title} hurryFrom={URGENT_SECONDS} about={<DeckList view={seated.view} />}>
      <HelpButton game={GAME_ID} key={phase.id} />
    </Bar>
  );
}
