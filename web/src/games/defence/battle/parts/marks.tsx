import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Drawing } from "../../../../platform/art/paper";
import { language } from "../../../../platform/i18n/language";
import { markIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import { settings } from "../../settings";
import { useHud } from "../hud";
import { type KeyAction, keyName } from "../settings/keys";

export const figures = (amount: number) =>
  amount.toLocaleString(language.value, { maximumFractionDigits: 2 });

export const Mark = ({ of }: { of: string }) => <Picture class="hud-mark" of={markIcon(of)} />;

/** Renders again only when the answer changes, not at every coin. */
export function useAffordable(cost: number): boolean {
  const { gold } = useHud().state;
  return useMemo(() => computed(() => gold.value >= cost), [gold, cost]).value;
}

export function Price({ of }: { of: number }) {
  return (
    <span class="hud-price">
      <Mark of="gold" />
      {figures(of)}
    </span>
  );
}

/** Shown only where there is likely to be a keyboard. */
export function Key({ of }: { of: KeyAction }) {
  return <span class="hud-key" aria-hidden="true" data-key={keyName(settings.value.keys[of])} />;
}

export function Pips({ filled, of }: { filled: number; of: number }) {
  return (
    <span class="hud-pips" role="img" aria-label={`${filled}/${of}`}>
      {Array.from({ length: of }, (_, place) => (
        <i key={place} data-filled={place < filled} />
      ))}
    </span>
  );
}

/** `share` runs from 0 to 1. Its neighbouring text says the same. */
export function Gauge({ share, tone }: { share: number; tone?: "health" | "stagger" }) {
  return (
    <span class="hud-gauge" data-tone={tone}>
      <i style={{ transform: `scaleX(${Math.max(0, Math.min(1, share))})` }} />
    </span>
  );
}

/** A picture with a name and what it means. */
export function Entry(props: { icon: Drawing; name: string; children?: ComponentChildren }) {
  return (
    <div class="hud-entry">
      <Picture of={props.icon} />
      <p>
        <strong>{props.name}</strong> {props.children}
      </p>
    </div>
  );
}
