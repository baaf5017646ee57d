import { useState } from "preact/hooks";
import { FEWEST_SEATS, MAX_NAME_LENGTH, MOST_GROUPS, MOST_PEOPLE } from "../../platform/constants";
import type { RoomSettings } from "../../protocol";
import { Choice } from "../host/controls/Choice";
import { Stepper } from "../host/controls/Stepper";
import { Toggle } from "../host/controls/Toggle";
import { Warning } from "../host/controls/Warning";
import { t as hostText } from "../host/locales";
import { identity, pastedNames } from "../host/people/pastedNames";
import { SettingSwitch } from "../host/settings/SettingToggle";
import { WordingPicker } from "../host/settings/WordingChoice";
import { TalkSwitches } from "../talk/host/TalkSwitches";
import type { PlanProps } from "./draft";
import { t } from "./locales";

const USUAL_TABLE = 10;

/** The first so many, with numbered ones after them. */
function counted(tables: string[], count: number): string[] {
  const [all, taken] = [tables.slice(0, count), new Set(tables.map(identity))];
  for (let number = all.length + 1; all.length < count; number++) {
    const name = hostText("makeGroupsSheet.table", { number });
    if (!taken.has(identity(name))) all.push(name);
  }
  return all;
}

export function GuestsCard({ plan, onChange }: PlanProps) {
  const { capacity, tables, customs } = plan;
  // So that trying the other seating loses no names.
  const [putAside, setPutAside] = useState(tables);
  const setTables = (tables: string[]) => onChange(() => ({ tables }));
  const set = (change: Partial<RoomSettings>) =>
    onChange((plan) => ({ customs: { ...plan.customs, ...change } }));
  const toggle = (setting: Parameters<typeof SettingSwitch>[0]["setting"]) => (
    <SettingSwitch setting={setting} on={customs[setting]} onChange={(on) => set({ [setting]: on })} />
  );
  function seat(seating: string) {
    const usual = Math.max(FEWEST_SEATS, Math.ceil(capacity / USUAL_TABLE));
    if (seating === "alone") setPutAside(tables);
    setTables(seating === "alone" ? [] : counted(putAside, putAside.length || usual));
  }

  return (
    <>
      <section class="desk-card" aria-label={t("guests.title")}>
        <h2>{t("guests.title")}</h2>
        <Stepper
          label={t("guests.capacity")}
          value={capacity}
          min={FEWEST_SEATS}
          max={MOST_PEOPLE}
          step={10}
          onChange={(capacity) => onChange(() => ({ capacity }))}
        />
        <Choice
          legend={t("guests.seating")}
          options={{ tables: [t("guests.atTables"), t("guests.atTablesHint")], alone: [t("guests.alone")] }}
          value={tables.length ? "tables" : "alone"}
          onChange={seat}
        />
        {tables.length > 0 && (
          <>
            <Stepper
              label={t("guests.tables")}
              value={tables.length}
              min={1}
              max={MOST_GROUPS}
              onChange={(count) => setTables(counted(tables, count))}
            />
            <TableNames tables={tables} onChange={setTables} />
            <Toggle
              label={t("guests.even")}
              hint={hostText("groupRulesSheet.caps.even.hint")}
              on={customs.even_groups}
              onChange={(even_groups) => set({ even_groups })}
            />
            {toggle("player_groups")}
          </>
        )}
      </section>
      <section class="desk-card" aria-label={hostText("settingsCard.title")}>
        <h2>{hostText("settingsCard.title")}</h2>
        {toggle("approve_names")}
        <WordingPicker wording={customs.wording} onChange={(wording) => set({ wording })} />
        {toggle("host_plays")}
        {toggle("board_on_phones")}
        <TalkSwitches settings={customs} onChange={set} />
      </section>
    </>
  );
}

function TableNames({ tables, onChange }: { tables: string[]; onChange(tables: string[]): void }) {
  const [typed, setTyped] = useState<{ text: string; tables: string[] } | null>(null);
  // What was typed stands until the tables change in some other way.
  const text = typed?.tables === tables ? typed.text : tables.join("\n");
  const unfit = pastedNames(text, []).filter(({ fate }) => fate !== "new");
  function type(text: string) {
    const fit = pastedNames(text, []).flatMap(({ name, fate }) => (fate === "new" ? [name] : []));
    const next = fit.length ? fit.slice(0, MOST_GROUPS) : tables;
    setTyped({ text, tables: next });
    onChange(next);
  }
  return (
    <>
      <label class="desk-labelled">
        {t("guests.names")}
        <textarea class="field" rows={5} value={text} onInput={(event) => type(event.currentTarget.value)} />
      </label>
      <p class="desk-hint">{hostText("makeGroupsSheet.hint")}</p>
      {unfit.slice(0, 3).map(({ name, fate }, place) => (
        <Warning key={place}>
          {t("guests.leftOut", {
            name,
            why: hostText(`makeGroupsSheet.fates.${fate}`, { maxNameLength: MAX_NAME_LENGTH }),
          })}
        </Warning>
      ))}
    </>
  );
}
