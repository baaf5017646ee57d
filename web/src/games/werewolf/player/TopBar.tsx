import { HelpButton } from "../../../screens/help/HelpButton";
import { Bar } from "../../../screens/player/Bar";
import { GAME_ID } from "../identity";
import { phaseName } from "../terms";
import type { WerewolfLink } from "../view";
import { DeckList } from "./DeckList";
import { t } from "./locales";
import type { Seat } from "./seat";

const URGENT_SECONDS = 10;

export function TopBar({ phase, ...seated }: Seat & { link: WerewolfLink }) {
  const title = phase.name === "night" ? t("topBar.night", { round: phase.round }) : phaseName(phase.name);
  return (
    <Bar {...seated} title={title} hurryFrom={URGENT_SECONDS} about={<DeckList view={seated.view} />}>
      <HelpButton game={GAME_ID} view={seated.view} key={phase.id} />
    </Bar>
  );
}
