import { Columns3 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Sheet } from "../../../platform/ui/Sheet";
import type { Imported, Question } from "../../../protocol";
import { Warning } from "../../../screens/host/controls/Warning";
import { LONGEST_EXPLANATION, MOST_SECONDS, USUAL_BASE } from "../constants";
import { FlaggedRow } from "./FlaggedRow";
import { t } from "./locales";
import { type Decisions, withMended } from "./mending";
import { PreviewRow } from "./PreviewRow";
import { usePages } from "./usePages";
import "./sets.css";
import "./PreviewSheet.css";

const PAGE = 50;
const FLAGGED_PAGE = 10;
const CHANGES = ["picture_left_out", "explanation_cut", "time_capped", "points_ignored"] as const;

interface Props {
  read: Pick<Imported, "questions" | "flagged" | "changes">;
  accept: string;
  busy: boolean;
  refusal: ComponentChildren;
  onAccept(questions: Question[]): void;
  /** To the last thing that was asked about the file. */
  onBack?(): void;
  /** For a table. */
  onColumns?(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** A file's questions as they were read, and its rows to mend or skip, before anything is saved. */
export function PreviewSheet(props: Props) {
  const { read, accept, busy, refusal, onAccept, onBack, onColumns, onClose, children } = props;
  const [decisions, setDecisions] = useState<Decisions>({});
  const questions = useMemo(() => withMended(read, decisions), [read, decisions]);
  const pages = usePages([...questions.entries()], PAGE);
  const flagged = usePages([...read.flagged.entries()], FLAGGED_PAGE);
  const open = read.flagged.filter((_, at) => !decisions[at]).length;
  const skipRest = () =>
    setDecisions(Object.fromEntries(read.flagged.map((_, at) => [at, decisions[at] ?? "skipped"])));

  const footer = (
    <>
      {refusal}
      <button type="button" class="button" onClick={onBack ?? onClose}>
        {onBack ? t("previewSheet.back") : t("previewSheet.cancel")}
      </button>
      {open ? (
        <button key="skip" type="button" class="button" onClick={skipRest}>
          {t("previewSheet.skipAll", { rows: open })}
        </button>
      ) : (
        <button
          key="accept"
          type="button"
          class="button primary"
          disabled={busy || !questions.length}
          onClick={() => onAccept(questions)}
        >
          {accept}
        </button>
      )}
    </>
  );
  return (
    <Sheet title={t("previewSheet.title")} onClose={onClose} footer={footer}>
      <div class="desk-stack">
        <p class="sets-tally" role="status">
          <b class="sets-right">{t("previewSheet.ready", { questions: questions.length })}</b>
          {open > 0 && <b>{t("previewSheet.open", { rows: open })}</b>}
        </p>
        {CHANGES.filter((change) => read.changes[change]).map((change) => (
          <Warning key={change}>
            {t(`previewSheet.changes.${change}`, {
              questions: read.changes[change] ?? 0,
              characters: LONGEST_EXPLANATION,
              seconds: MOST_SECONDS,
              points: USUAL_BASE,
            })}
          </Warning>
        ))}
        {children}
        {onColumns && (
          <button type="button" class="button" onClick={onColumns}>
            <Columns3 size={20} aria-hidden="true" />
            {t("previewSheet.columns")}
          </button>
        )}
        {flagged.above}
        {read.flagged.length > 0 && (
          <ul class="desk-stack">
            {flagged.shown.map(([at, row]) => (
              <FlaggedRow
                key={at}
                row={row}
                decision={decisions[at]}
                onDecide={(decision) => setDecisions((latest) => ({ ...latest, [at]: decision }))}
              />
            ))}
          </ul>
        )}
        {pages.above}
        <ol class="sets-preview">
          {pages.shown.map(([place, question]) => (
            <PreviewRow key={place} number={place + 1} question={question} />
          ))}
        </ol>
        {pages.below}
      </div>
    </Sheet>
  );
}
