import { signal } from "@preact/signals";
import { recall, remember } from "../../../../platform/net/storage";
import { allowSpeech } from "../../../../platform/sound/narrator";

/** Whether this device narrates. It remembers, and a laptop may be a TV one day and a phone the next. */
function choiceFor(screen: string, atFirst: boolean) {
  const key = `narrator:${screen}`;
  const on = signal((recall(key) ?? String(atFirst)) === "true");
  function toggle() {
    on.value = !on.value;
    remember(key, String(on.value));
    if (on.value) allowSpeech();
  }
  return { on, toggle };
}

export const phoneVoice = choiceFor("phone", false);
export const tvVoice = choiceFor("tv", true);
