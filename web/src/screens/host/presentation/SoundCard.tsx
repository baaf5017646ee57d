import { useId, useState } from "preact/hooks";
import { LOUDEST } from "../../../platform/constants";
import type { Sound } from "../../../protocol";
import { Toggle } from "../controls/Toggle";
import { useDraft } from "../controls/useDraft";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import "./SoundCard.css";

export function SoundCard({ stored }: { stored: Sound }) {
  const desk = useDesk();
  const [sound, setSound] = useDraft(stored, (next) => desk.send({ type: "set_sound", sound: next }));
  return (
    <section class="desk-card">
      <h2>{t("soundCard.title")}</h2>
      <p class="desk-hint">{t("soundCard.where")}</p>
      <Level
        label={t("soundCard.effects")}
        level={sound.effects}
        onChange={(effects) => setSound({ ...sound, effects })}
      />
      <Level
        label={t("soundCard.ambience")}
        level={sound.ambience}
        onChange={(ambience) => setSound({ ...sound, ambience })}
      />
      <Toggle
        label={t("soundCard.narration")}
        hint={t("soundCard.narrationHint")}
        on={sound.narration}
        onChange={(narration) => setSound({ ...sound, narration })}
      />
    </section>
  );
}

/** Reports a level when the slider is let go, rather than at every pixel on the way. */
function Level({ label, level, onChange }: { label: string; level: number; onChange(level: number): void }) {
  const id = useId();
  const [dragged, setDragged] = useState<number | null>(null);
  return (
    <div class="desk-level">
      <label for={id}>{label}</label>
      <span class="desk-hint">{t("soundCard.percent", { level: dragged ?? level })}</span>
      <input
        id={id}
        type="range"
        min={0}
        max={LOUDEST}
        step={5}
        value={dragged ?? level}
        onInput={(event) => setDragged(event.currentTarget.valueAsNumber)}
        onChange={(event) => {
          onChange(event.currentTarget.valueAsNumber);
          setDragged(null);
        }}
      />
    </div>
  );
}
