import { Mic, MicOff } from "lucide-preact";
import { useHasVoice } from "../../../../platform/sound/narrator";
import type { WerewolfLink } from "../../view";
import { t } from "../locales";
import { tvVoice } from "./choice";
import { Narrator } from "./Narrator";

/** The TV as narrator, and its switch. */
export function TvVoice({ link }: { link: WerewolfLink }) {
  const view = link.view.value;
  const able = useHasVoice();
  if (!able || !view?.phase?.autopilot) return null;
  const on = tvVoice.on.value;
  const Icon = on ? Mic : MicOff;
  return (
    <>
      {on && <Narrator view={view} phase={view.phase} />}
      <button
        type="button"
        class="button quiet sound-button"
        role="switch"
        aria-checked={on}
        aria-label={t("voice.label")}
        title={t("voice.label")}
        onClick={tvVoice.toggle}
      >
        <Icon size="1.3em" aria-hidden="true" />
      </button>
    </>
  );
}
