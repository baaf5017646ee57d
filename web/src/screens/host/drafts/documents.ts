import type { Result } from "../../../platform/net/api";
import type { Refusal } from "../../../protocol";

/** What the server keeps with a document that it saves by revision. */
export interface Saved {
  revision: number;
  save_id: string | null;
}

export interface Revised {
  /** Of the saved document that the draft began from, or 0. */
  revision: number;
  /** The ids of its saves that may have got through, though no reply said so. */
  unanswered?: string[];
}

/** A kind of thing that a host writes and saves, such as a question set: `S` as saved, `D` as a draft. */
export interface DocumentKind<S extends Saved, D extends Revised> {
  /** Begins the name under which the device keeps a host's drafts. */
  storage: string;
  missing: Refusal;
  changed: Refusal;
  open(id: string): Promise<Result<S>>;
  save(id: string, draft: D, edit: Saved): Promise<Result<S>>;
  draftOf(saved: S): D;
  blank(): Promise<Result<D>>;
  /** The same under a copy's name. */
  copyOf(draft: D): D;
  /** Equal for drafts that would save alike. */
  contentOf(draft: D): string;
}

/** Whether the document on the server is one of the draft's own saves, and so no conflict with it. */
export const isOwnSave = (saved: Saved, draft: Revised) =>
  !!draft.unanswered?.some((id) => id === saved.save_id);
