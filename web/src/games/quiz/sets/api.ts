import { call, type Result } from "../../../platform/net/api";
import type {
  Imported,
  ImportOptions,
  Question,
  QuestionSet,
  QuestionTitle,
  Selection,
  SetCard,
  SetEdit,
} from "../../../protocol";
import { newDocumentId } from "../../../screens/host/drafts/opening";
import { LARGEST_FILE } from "../constants";

export type Format = "xlsx" | "csv";

/** The host's own sets, the latest first, and then the starters. */
export const mySets = () => call<SetCard[]>("GET", "library/sets");
export const openSet = (id: string) => call<QuestionSet>("GET", `library/sets/${encodeURIComponent(id)}`);
export const deleteSet = (id: string) => call<null>("DELETE", `library/sets/${id}`);

export const newSetId = newDocumentId;
export const saveSet = (id: string, edit: Omit<SetEdit, "questions"> & { questions: Question[] }) =>
  call<QuestionSet>("PUT", `library/sets/${id}`, edit);

/** Takes the id of a room that is in a quiz's lobby. */
export const loadSet = (id: string, room: string, selection?: Selection) =>
  call<null>("POST", `library/sets/${id}/load`, { room, ...selection });
export const questionTitles = (id: string) => call<QuestionTitle[]>("GET", `library/sets/${id}/titles`);

export const setsPage = (code: string) => `/sets?room=${code}`;
export const setFile = (id: string, format: Format, lang: string) =>
  `/api/library/sets/${id}/questions.${format}?lang=${lang}`;
export const templateFile = (format: Format, lang: string) => `/api/library/template.${format}?lang=${lang}`;

export const NOTHING_READ: Imported = {
  questions: [],
  faults: [],
  flagged: [],
  changes: {},
  encoding: null,
  language: "en",
  sheets: [],
  sample: null,
};

export function tooLarge(limit: number): Result<Imported> {
  const nowhere = { sheet: null, cell: null, line: null, entry: null, found: "", readings: null };
  return { value: { ...NOTHING_READ, faults: [{ cause: "too_large", limit, ...nowhere }] } };
}

/** Reads a file's questions, and stores nothing. */
export async function readFile(file: File, options: Partial<ImportOptions>): Promise<Result<Imported>> {
  if (file.size > LARGEST_FILE) return tooLarge(LARGEST_FILE);
  const query = new URLSearchParams({ partial: "true" });
  for (const [name, value] of Object.entries(options)) if (value) query.set(name, String(value));
  try {
    const response = await fetch(`/api/library/import?${query}`, { method: "POST", body: file });
    const json = await response.json();
    return response.ok ? { value: json } : { refusal: json.refusal ?? "unavailable" };
  } catch {
    return { refusal: "unavailable" };
  }
}
