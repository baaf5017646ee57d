import { Minus, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../locales";
import "./Stepper.css";

interface Props {
  label: string;
  picture?: ComponentChildren;
  value: number;
  min: number;
  max: number;
  step?: number;
  onChange(value: number): void;
}

/** A number to nudge with − and +, or to type when it has far to go. */
export function Stepper({ label, picture, value, min, max, step = 1, onChange }: Props) {
  const id = useId();
  // Kept apart from `value`, so that a redraw or the lower bound cannot spoil a half-typed number.
  const [typed, setTyped] = useState<string | null>(null);
  const bounded = (wanted: number) => Math.min(max, Math.max(min, wanted));
  const current = typed ? bounded(Number(typed)) : value;

  const settle = (wanted: number) => {
    setTyped(null);
    if (bounded(wanted) !== value) onChange(bounded(wanted));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const change = { ArrowUp: step, ArrowDown: -step, Enter: 0 }[event.key];
    if (change === undefined) return;
    event.preventDefault();
    settle(current + change);
  };

  return (
    <div class="desk-stepper">
      {picture}
      <label for={id}>{label}</label>
      <button
        type="button"
        class="button"
        aria-label={t("stepper.less", { label })}
        disabled={current <= min}
        onClick={() => settle(current - step)}
      >
        <Minus />
      </button>
      <input
        id={id}
        class="field"
        role="spinbutton"
        inputMode="numeric"
        autocomplete="off"
        aria-valuenow={value}
        aria-valuemin={min}
        aria-valuemax={max}
        value={typed ?? value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setTyped(event.currentTarget.value.replace(/\D/g, ""))}
        onBlur={() => settle(current)}
        onKeyDown={onKeyDown}
      />
      <button
        type="button"
        class="button"
        aria-label={t("stepper.more", { label })}
        disabled={current >= max}
        onClick={() => settle(current + step)}
      >
        <Plus />
      </button>
    </div>
  );
}
