import { isPaused } from "../../../platform/net/reading";
import { HelpButton } from "../../../screens/help/HelpButton";
import { Bar } from "../../../screens/player/Bar";
import { PauseButton } from "../autopilot/PauseButton";
import { VoiceSwitch } from "../autopilot/voice/PhoneVoice";
import { phaseTitle } from "../terms";
import type { WerewolfLink } from "../view";
import { DeckList } from "./DeckList";
import { t } from "./locales";
import type { Seat } from "./seat";

const URGENT_SECONDS = 10;

export function TopBar({ phase, ...seated }: Seat & { link: WerewolfLink }) {
  const title = phase.name === "night" ? t("topBar.night", { round: phase.round }) : phaseTitle(phase);
  const { view, link } = seated;
  const pause = view.pausing && view.card && !isPaused(view) && <PauseButton link={link} />;
  return (
    <Bar
      {...seated}
      title={title}
      hurryFrom={URGENT_SECONDS}
      clockButton={pause}
      about={
        <>
          {phase.autopilot && <VoiceSwitch />}
          <DeckList view={view} />
        </>
      }
    >
      <HelpButton game={view.room?.game} view={seated.view} key={phase.id} />
    </Bar>
  );
}
