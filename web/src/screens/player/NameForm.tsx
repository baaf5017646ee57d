import { useId, useState } from "preact/hooks";
import { refusalTexts } from "../../platform/i18n/refusals";
import type { Refusal } from "../../protocol";
import "./NameForm.css";

interface Props {
  label: string;
  action: string;
  initial?: string;
  autofocus?: boolean;
  /** Shown where a refusal would be, until there is one. */
  warning?: string;
  onTyping?(): void;
  onSubmit(name: string): Promise<Refusal | null>;
}

/** Asks for a person's or a group's name. The server is the judge of names. */
export function NameForm({ label, action, initial = "", autofocus, warning, onTyping, onSubmit }: Props) {
  const [name, setName] = useState(initial);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [sending, setSending] = useState(false);
  const id = useId();

  async function submit(event: Event) {
    event.preventDefault();
    if (sending) return;
    setRefusal(null);
    setSending(true);
    setRefusal(await onSubmit(name));
    setSending(false);
  }

  return (
    <form class="name-form" onSubmit={submit}>
      <label for={id}>{label}</label>
      <input
        id={id}
        class="field"
        type="text"
        autofocus={autofocus}
        autocapitalize="words"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        aria-invalid={refusal !== null}
        aria-describedby={`${id}-refusal`}
        value={name}
        onFocus={onTyping}
        onInput={(event) => {
          setName(event.currentTarget.value);
          setRefusal(null);
        }}
      />
      <p id={`${id}-refusal`} class="refusal" role="alert">
        {refusal ? refusalTexts()[refusal] : warning}
      </p>
      <button type="submit" class="button primary" aria-busy={sending}>
        {action}
      </button>
    </form>
  );
}
