import { useId, useState } from "preact/hooks";
import type { Refusal, RoomCard } from "../../protocol";
import { CODE_LENGTH } from "../constants";
import { refusalTexts } from "../i18n/refusals";
import { t } from "../locales";
import { asCode, findRoom, type Result } from "../net/api";
import "./CodeForm.css";

/** A Turkish keyboard offers İ, Ş, Ö and the like, which no code holds: they stand for their plain letters. */
const tidy = (typed: string) => asCode(typed.normalize("NFD")).slice(0, CODE_LENGTH);

interface Props<T> {
  /** The button's label. */
  action: string;
  /** For a code that is not a room's: what it is called, and how it is looked up. */
  label?: string;
  find?(code: string): Promise<Result<T>>;
  onFound(found: T): void;
  /** A code that came in the address and was refused, to be corrected here. */
  refused?: { code: string; refusal: Refusal };
}

/** Asks for a room's code, and calls `onFound` only with a room that exists. */
export function CodeForm<T = RoomCard>({ action, label, find, onFound, refused }: Props<T>) {
  const [code, setCode] = useState(tidy(refused?.code ?? ""));
  const [fault, setFault] = useState<Refusal | "short" | null>(refused?.refusal ?? null);
  const [asking, setAsking] = useState(false);
  const id = useId();

  async function submit(event: Event) {
    event.preventDefault();
    if (asking) return;
    if (code.length < CODE_LENGTH) return setFault("short");
    setFault(null);
    setAsking(true);
    const found = await (find?.(code) ?? (findRoom(code) as Promise<Result<T>>));
    setAsking(false);
    if (found.refusal === undefined) onFound(found.value);
    else setFault(found.refusal);
  }

  return (
    <form class="code-form" onSubmit={submit}>
      <label for={id}>{label ?? t("codeForm.code")}</label>
      <input
        id={id}
        class="field"
        type="text"
        lang="en"
        placeholder={"•".repeat(CODE_LENGTH)}
        autocapitalize="characters"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        aria-invalid={fault !== null}
        aria-describedby={`${id}-fault`}
        value={code}
        onInput={({ currentTarget: field }) => {
          const typed = tidy(field.value);
          // Rewriting the field under an Android keyboard doubles letters, so case is left to the style sheet.
          if (typed !== field.value.toUpperCase()) field.value = typed;
          setCode(field.value);
          setFault(null);
        }}
      />
      <p id={`${id}-fault`} class="refusal" role="alert">
        {fault === "short"
          ? t("codeForm.short", { codeLength: CODE_LENGTH })
          : fault && refusalTexts()[fault]}
      </p>
      <button type="submit" class="button primary" aria-busy={asking}>
        {action}
      </button>
    </form>
  );
}
