import { inGroups } from "../../../platform/net/reading";
import { Scene } from "../../../screens/player/scenes/Scene";
import { Nameplate } from "../player/scenes/Announcements";
import type { Seat } from "../player/seat";
import { isSpeech, lotLine } from "./lines";
import { t } from "./locales";
import { ReadyButton } from "./Ready";

/** The defence and the last words. Only the speaker can end them early. */
export function Speech(seat: Seat) {
  const { view, phase } = seat;
  if (!isSpeech(phase)) return null;
  const motif = phase.name === "defence" ? "scales" : "lantern";
  const lot = lotLine(phase) && <p>{lotLine(phase)}</p>;
  if (view.task) {
    return (
      <Scene motif={motif} title={t(`${phase.name}.yours`)} text={t(`${phase.name}.speak`)}>
        {lot}
        <ReadyButton
          {...seat}
          label={t("speech.done")}
          done={inGroups(view) ? t("speech.group") : t("speech.done")}
        />
      </Scene>
    );
  }
  return (
    <Scene motif={motif} title={t(`${phase.name}.title`)}>
      {phase.accused && <Nameplate name={phase.accused.name} />}
      {lot}
      <p class="muted">{t(`${phase.name}.listen`)}</p>
    </Scene>
  );
}
