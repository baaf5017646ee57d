import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import { PicturePicker } from "../../platform/media/PicturePicker";
import type { Branding } from "../../protocol";
import { GROUNDS, LIGHTS, type Rgb } from "../branding/colours";
import { TextLine } from "../host/controls/TextLine";
import type { PlanProps } from "./draft";
import { t } from "./locales";
import "./LookCard.css";

export function LookCard({ plan: { name, branding }, onChange }: PlanProps) {
  const brand = (change: Partial<Branding>) =>
    onChange((plan) => ({ branding: { ...plan.branding, ...change } }));
  return (
    <section class="desk-card" aria-label={t("look.title")}>
      <h2>{t("look.title")}</h2>
      <TextLine
        label={t("look.name")}
        hint={t("look.nameHint")}
        value={name}
        onChange={(name) => onChange(() => ({ name }))}
      />
      <TextLine
        label={t("look.heading")}
        hint={t("look.headingHint")}
        value={branding.title}
        onChange={(title) => brand({ title })}
      />
      <PicturePicker label={t("look.logo")} value={branding.logo} onChange={(logo) => brand({ logo })} />
      <div class="shows-colours">
        <Colour
          label={t("look.colour")}
          usual={GROUNDS.hill}
          value={branding.colour}
          onChange={(colour) => brand({ colour })}
        />
        <Colour
          label={t("look.accent")}
          usual={LIGHTS.amber}
          value={branding.accent}
          onChange={(accent) => brand({ accent })}
        />
      </div>
      <p class="desk-hint">{t("look.legible")}</p>
    </section>
  );
}

interface ColourProps {
  label: string;
  usual: Rgb;
  value: string | null;
  onChange(colour: string | null): void;
}

/** To pick, or to paste from a style guide. */
function Colour({ label, usual, value, onChange }: ColourProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const usualHex = `#${usual.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
  const type = (text: string) => {
    setTyped(text);
    const digits = text.trim().toLowerCase().replace("#", "");
    if (/^[0-9a-f]{3}$/.test(digits)) onChange(`#${digits.replace(/./g, "$&$&")}`);
    else if (/^([0-9a-f]{6})?$/.test(digits)) onChange(digits ? `#${digits}` : null);
  };
  return (
    <fieldset class="shows-colour">
      <legend>{label}</legend>
      <input
        type="color"
        aria-label={label}
        value={value ?? usualHex}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <input
        class="field"
        autocomplete="off"
        spellcheck={false}
        aria-label={t("look.code", { label })}
        placeholder={usualHex}
        value={typed ?? value ?? ""}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(null)}
      />
      {value && (
        <button
          type="button"
          class="button quiet"
          aria-label={t("look.reset", { label })}
          onClick={() => onChange(null)}
        >
          <X size={20} />
        </button>
      )}
    </fieldset>
  );
}
