import { byName } from "../../platform/i18n/names";
import { inGroups } from "../../platform/net/reading";
import type { AnyView } from "../../platform/net/view";
import { t } from "./locales";

export const matesOf = (view: AnyView) => Object.values(view.mates ?? {}).sort(byName);

export function Mates({ view }: { view: AnyView }) {
  const mates = matesOf(view);
  if (!inGroups(view) || mates.length === 0) return null;
  return <Chips label={t("mates.inYourGroup")} chips={mates.map((mate) => mate.name)} />;
}

export function Chips({ label, chips }: { label: string; chips: string[] }) {
  return (
    <div class="phone-stack">
      <p class="phone-label" aria-hidden="true">
        {label}
      </p>
      <ul class="phone-chips" aria-label={label}>
        {chips.map((chip) => (
          <li key={chip}>{chip}</li>
        ))}
      </ul>
    </div>
  );
}
