import { useId, useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import type { Sound } from "../../../protocol";
import { Toggle } from "../controls/Toggle";
import { useDraft } from "../controls/useDraft";
import { useDesk } from "../useDesk";

const text = words(
  {
    title: "Ses",
    where: "Ses yalnızca sunum ekranından çıkar. Orada bir kez “Sesi etkinleştir”e bas.",
    effects: "Efektler",
    ambience: "Ortam sesi",
    narration: "Sesli anlatım",
    narrationHint: "Sunum bilgisayarında o dilde yüklü bir ses varsa hikâyeyi okur.",
    percent: (level: number) => `%${level}`,
  },
  {
    title: "Sound",
    where: "Sound comes only from the stage screen. Press “Enable sound” there once.",
    effects: "Effects",
    ambience: "Ambience",
    narration: "Spoken narration",
    narrationHint: "Reads the story aloud, if the stage computer has a voice installed for its language.",
    percent: (level) => `${level}%`,
  },
);

export function SoundCard({ stored }: { stored: Sound }) {
  const t = text();
  const desk = useDesk();
  const [sound, setSound] = useDraft(stored, (next) => desk.send({ type: "set_sound", sound: next }));
  return (
    <section class="desk-card">
      <h2>{t.title}</h2>
      <p class="desk-hint">{t.where}</p>
      <Level
        label={t.effects}
        level={sound.effects}
        onChange={(effects) => setSound({ ...sound, effects })}
      />
      <Level
        label={t.ambience}
        level={sound.ambience}
        onChange={(ambience) => setSound({ ...sound, ambience })}
      />
      <Toggle
        label={t.narration}
        hint={t.narrationHint}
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
      <span class="desk-hint">{text().percent(dragged ?? level)}</span>
      <input
        id={id}
        type="range"
        min={0}
        max={100}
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
