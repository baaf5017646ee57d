import type { Rules } from "../../../../protocol";
import { Choice } from "../../../../screens/host/controls/Choice";
import { Stepper } from "../../../../screens/host/controls/Stepper";
import { Toggle } from "../../../../screens/host/controls/Toggle";
import { Warning } from "../../../../screens/host/controls/Warning";
import { MOST_HIDDEN_ROUNDS } from "../../constants";
import { t as autopilot } from "../autopilot/locales";
import { t } from "../locales";
import type { EditorProps } from "./SetupTab";

/** `inAHall` leaves out what a hall of villages fixes. */
export function RulesEditor({ setup, onChange, inAHall }: EditorProps & { inAHall?: boolean }) {
  const { rules } = setup;
  const change = (changed: Partial<Rules>) => onChange({ ...setup, rules: { ...rules, ...changed } });
  // A recommended deck drops its Medium by itself; only a deck of the host's own can clash.
  const hasMedium = Boolean(setup.deck?.medium);

  return (
    <section class="desk-card">
      <h2>{t("rulesEditor.title")}</h2>
      <Choice
        legend={t("rulesEditor.reveal")}
        options={{
          moderator: rules.autopilot
            ? [autopilot("reveal.name"), autopilot("reveal.hint")]
            : [t("rulesEditor.reveals.moderator.name"), t("rulesEditor.reveals.moderator.hint")],
          always: [t("rulesEditor.reveals.always.name"), t("rulesEditor.reveals.always.hint")],
          after_rounds: [
            t("rulesEditor.reveals.after_rounds.name"),
            t("rulesEditor.reveals.after_rounds.hint"),
          ],
        }}
        value={rules.reveal}
        barred={hasMedium && "always"}
        onChange={(reveal) => change({ reveal })}
      />
      {hasMedium && <Warning>{t("rulesEditor.hasMedium")}</Warning>}
      {rules.reveal === "after_rounds" && (
        <Stepper
          label={t("rulesEditor.hiddenRounds")}
          value={rules.hidden_rounds}
          min={1}
          max={MOST_HIDDEN_ROUNDS}
          onChange={(hidden_rounds) => change({ hidden_rounds })}
        />
      )}
      <Toggle
        label={t("rulesEditor.self")}
        on={rules.doctor_self}
        onChange={(doctor_self) => change({ doctor_self })}
      />
      <Choice
        legend={t("rulesEditor.repeat")}
        options={{
          not_consecutive: [
            t("rulesEditor.repeats.not_consecutive.name"),
            t("rulesEditor.repeats.not_consecutive.hint"),
          ],
          unlimited: [t("rulesEditor.repeats.unlimited.name"), t("rulesEditor.repeats.unlimited.hint")],
          once: [t("rulesEditor.repeats.once.name"), t("rulesEditor.repeats.once.hint")],
        }}
        value={rules.doctor_repeat}
        onChange={(doctor_repeat) => change({ doctor_repeat })}
      />
      {(rules.night === "phone" || rules.autopilot) && !inAHall && (
        <Toggle
          label={t("rulesEditor.fixed")}
          hint={t("rulesEditor.fixedHint")}
          on={rules.fixed_night}
          onChange={(fixed_night) => change({ fixed_night })}
        />
      )}
    </section>
  );
}
