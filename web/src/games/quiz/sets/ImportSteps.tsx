import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Imported, ImportOptions, Question } from "../../../protocol";
import { ColumnsSheet } from "./ColumnsSheet";
import { EncodingChoice } from "./EncodingChoice";
import { FaultSheet } from "./FaultSheet";
import { KeysSheet } from "./KeysSheet";
import { PreviewSheet } from "./PreviewSheet";
import { SheetChoice } from "./SheetChoice";

const OF_THE_HEADER = ["no_header", "column_missing", "column_twice"];

export interface Reading extends Imported {
  id: string;
  file: File;
  /** An archive knows its set's. */
  title?: string | null;
  options: Partial<ImportOptions>;
}

interface Props {
  reading: Reading;
  accept: string;
  busy: boolean;
  refusal: ComponentChildren;
  onRead(options: Partial<ImportOptions>): void;
  onAccept(questions: Question[]): void;
  onRetry(): void;
  onClose(): void;
}

/** Whatever a file's reading calls for next: a question to the host, its faults, or the preview. */
export function ImportSteps({ reading, accept, busy, refusal, onRead, onAccept, onRetry, onClose }: Props) {
  const { id, file, options, faults, encoding, sample, sheets } = reading;
  /** The reading whose columns the host has asked to change. */
  const [renamed, setRenamed] = useState("");
  const again = (change: Partial<ImportOptions>) => onRead({ ...options, ...change });
  const guessed = encoding && !/^(ascii|utf)/.test(encoding);
  const letters = (guessed || options.encoding) && (
    <EncodingChoice
      chosen={options.encoding ?? null}
      refused={faults.length > 0}
      onChoose={(encoding) => again({ encoding })}
    />
  );

  if (sheets.length)
    return (
      <SheetChoice sheets={sheets} onAnswer={(sheet) => again({ sheet })} onClose={onClose}>
        {refusal}
      </SheetChoice>
    );
  const columns = sample && (
    <ColumnsSheet
      key={sample.columns.join()}
      sample={sample}
      busy={busy}
      onAnswer={(named) => again({ ...named, keys: null })}
      onClose={renamed === id ? () => setRenamed("") : onClose}
    >
      {letters}
      {refusal}
    </ColumnsSheet>
  );
  if (columns && faults.some(({ cause }) => OF_THE_HEADER.includes(cause))) return columns;
  if (faults.some((fault) => fault.readings))
    return (
      <KeysSheet doubts={faults} onAnswer={(keys) => again({ keys })} onClose={onClose}>
        {refusal}
      </KeysSheet>
    );
  if (faults.length)
    return (
      <FaultSheet name={file.name} faults={faults} onRetry={onRetry} onClose={onClose}>
        {letters}
        {refusal}
      </FaultSheet>
    );
  const asked = (["keys", "sheet"] as const).find((option) => options[option]);
  return (
    <>
      <PreviewSheet
        key={id}
        read={reading}
        accept={accept}
        busy={busy}
        refusal={refusal}
        onAccept={onAccept}
        onBack={asked && (() => again({ [asked]: null }))}
        onColumns={sample ? () => setRenamed(id) : undefined}
        onClose={onClose}
      >
        {letters}
      </PreviewSheet>
      {renamed === id && columns}
    </>
  );
}
