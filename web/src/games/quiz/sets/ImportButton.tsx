import { FileUp } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { Result } from "../../../platform/net/api";
import type { ImportOptions, Question, QuestionSet, Unpacking } from "../../../protocol";
import { useRequest } from "../../../screens/host/account/useRequest";
import { LONGEST_TITLE } from "../constants";
import { newSetId, readFile, saveSet } from "./api";
import { isArchive, readArchive } from "./archive";
import { ImportSteps, type Reading } from "./ImportSteps";
import { t } from "./locales";

/** Makes a saved set of a file, named after it. */
export function ImportButton({ onSaved }: { onSaved(set: QuestionSet): void }) {
  const save = async (questions: Question[], title: string, id: string) => {
    const saved = await saveSet(id, { title, questions, revision: 0, save_id: null });
    if (saved.value) onSaved(saved.value);
    return saved;
  };
  return <FileButton label={t("importButton.import")} accept={t("importButton.save")} onRead={save} />;
}

interface Props {
  label: string;
  /** The label of the button under the preview. */
  accept: string;
  /** `id` is the same each time that one reading is accepted. */
  onRead(questions: Question[], title: string, id: string): Promise<Result<unknown>>;
}

/** Asks for a file, and shows its questions to be accepted, or else what it leaves open or has wrong. */
export function FileButton({ label, accept, onRead }: Props) {
  const chooser = useRef<HTMLInputElement>(null);
  const asked = useRef("");
  const [reading, setReading] = useState<Reading | null>(null);
  const [step, setStep] = useState<Unpacking | null>(null);
  const request = useRequest();

  const read = (file: File, options: Partial<ImportOptions>) => {
    const id = newSetId();
    asked.current = id;
    setStep(null);
    request.run(isArchive(file) ? readArchive(file, setStep) : readFile(file, options), (read) => {
      if (asked.current === id) setReading({ ...read, id, file, options });
    });
  };
  const close = () => {
    asked.current = "";
    setReading(null);
  };
  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // Or else the same file, once mended, could not be chosen again.
    input.value = "";
    if (file) read(file, {});
  };
  const choose = () => {
    close();
    chooser.current?.click();
  };

  return (
    <>
      <button type="button" class="button" disabled={request.busy} onClick={choose}>
        <FileUp aria-hidden="true" />
        {request.busy && !reading
          ? `${t("importButton.reading")} ${step ? `${step.done} / ${step.of}` : ""}`
          : label}
      </button>
      <input
        ref={chooser}
        type="file"
        hidden
        accept=".zip,.xlsx,.xlsm,.csv,.tsv,.txt,.gift,.aiken,.json,.jsonl,.xls,.ods,.numbers"
        onChange={(event) => take(event.currentTarget)}
      />
      {reading ? (
        <ImportSteps
          reading={reading}
          accept={accept}
          busy={request.busy}
          refusal={request.refusal}
          onRead={(options) => read(reading.file, options)}
          onAccept={(questions) =>
            request.run(onRead(questions, reading.title ?? titleOf(reading.file), reading.id), close)
          }
          onRetry={choose}
          onClose={close}
        />
      ) : (
        request.refusal
      )}
    </>
  );
}

function titleOf({ name }: File): string {
  const stem =
    name
      .replace(/\.\w+$/, "")
      .replace(/_+/g, " ")
      .trim() || name;
  return [...stem.normalize()].slice(0, LONGEST_TITLE).join("");
}
