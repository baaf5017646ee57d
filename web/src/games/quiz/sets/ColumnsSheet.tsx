import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Sheet } from "../../../platform/ui/Sheet";
import type { ImportOptions, Sample } from "../../../protocol";
import { Stepper } from "../../../screens/host/controls/Stepper";
import { MOST_IN_SET } from "../constants";
import { t } from "./locales";
import "./sets.css";
import "./ColumnsSheet.css";

type Role = Sample["columns"][number];

const ROLES: Role[] = [
  "skip",
  "question",
  "option",
  "correct",
  "wrong",
  "options",
  "explanation",
  "seconds",
  "base",
  "kind",
  "passage",
  "keep_order",
  "picture",
];
const EXAMPLES = 3;

interface Props {
  sample: Sample;
  busy: boolean;
  onAnswer(options: Pick<ImportOptions, "columns" | "first_row">): void;
  onClose(): void;
  children: ComponentChildren;
}

/** The host says what each column holds, over its first cells. */
export function ColumnsSheet({ sample, busy, onAnswer, onClose, children }: Props) {
  const [roles, setRoles] = useState(sample.columns);
  const [firstRow, setFirstRow] = useState(sample.first_row);
  const heading = sample.rows.filter(({ number }) => number < firstRow).pop();
  const examples = sample.rows.filter(({ number }) => number >= firstRow).slice(0, EXAMPLES);
  const lack = lackIn(roles);

  const footer = (
    <>
      {lack && (
        <p class="refusal" role="status">
          {t(`columnsSheet.lacks.${lack}`)}
        </p>
      )}
      <button
        type="button"
        class="button primary"
        disabled={busy || !!lack}
        onClick={() => onAnswer({ columns: roles.join(), first_row: firstRow })}
      >
        {t("columnsSheet.read")}
      </button>
    </>
  );
  return (
    <Sheet title={t("columnsSheet.title")} onClose={onClose} footer={footer}>
      <div class="desk-stack">
        <p class="muted">{t("columnsSheet.why")}</p>
        {children}
        <Stepper
          label={t("columnsSheet.firstRow")}
          value={firstRow}
          min={1}
          max={MOST_IN_SET}
          onChange={setFirstRow}
        />
        <ul class="sets-columns">
          {roles.map(
            (role, at) =>
              (role !== "skip" || sample.rows.some(({ cells }) => cells[at])) && (
                <li key={at} data-role={role}>
                  <label>
                    <span>
                      <b>{letterOf(at)}</b> {heading?.cells[at]}
                    </span>
                    <select
                      class="field"
                      value={role}
                      onChange={({ currentTarget: { value } }) =>
                        setRoles(roles.map((one, column) => (column === at ? (value as Role) : one)))
                      }
                    >
                      {ROLES.map((one) => (
                        <option key={one} value={one}>
                          {t(`columnsSheet.roles.${one}`)}
                        </option>
                      ))}
                    </select>
                  </label>
                  <ul>
                    {examples.map(({ number, cells }) => (
                      <li key={number}>{cells[at]}</li>
                    ))}
                  </ul>
                </li>
              ),
          )}
        </ul>
      </div>
    </Sheet>
  );
}

function lackIn(roles: Role[]) {
  if (!roles.includes("question")) return "question";
  if (!roles.includes("correct") && !roles.includes("kind")) return "correct";
  return roles.includes("wrong") && roles.some((role) => role.startsWith("option")) ? "mixed" : null;
}

/** As a spreadsheet names a column. */
const letterOf = (at: number): string =>
  (at < 26 ? "" : letterOf(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));
