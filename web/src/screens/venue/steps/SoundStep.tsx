import { BellRing, Volume2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { Action } from "../../host/controls/Action";
import { OpenStage } from "../../host/show/OpenStage";
import { useDesk } from "../../host/useDesk";
import { Step } from "./Step";

const text = words(
  {
    title: "TV’nin sesi",
    how: "Sunum ekranını TV’de aç ve oradaki ses düğmesine bir kez bas; tarayıcı ancak o zaman ses çalar.",
    ring: "TV’de çan çal",
    rung: "Gönderildi. Duymadıysan TV’nin ses düzeyine, bilgisayarın ses çıkışına (HDMI) ve Sunum sekmesindeki efekt düzeyine bak.",
  },
  {
    title: "The TV's sound",
    how: "Open the stage screen on the TV and press its sound button once; a browser is silent until then.",
    ring: "Ring a chime on the TV",
    rung: "Sent. If you heard nothing, check the TV's volume, the computer's sound output (HDMI), and the effects level on the Presentation tab.",
  },
);

export function SoundStep() {
  const t = text();
  const desk = useDesk();
  const [rung, setRung] = useState(false);
  return (
    <Step title={t.title} icon={Volume2}>
      <p class="desk-hint">{t.how}</p>
      <div class="desk-buttons">
        <OpenStage />
        <Action
          label={t.ring}
          icon={BellRing}
          onClick={() => desk.send({ type: "test_sound" }).then(setRung)}
        />
      </div>
      <div role="status">{rung && <p class="desk-hint">{t.rung}</p>}</div>
    </Step>
  );
}
