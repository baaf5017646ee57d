import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Result } from "../../platform/net/api";
import { Sheet } from "../../platform/ui/Sheet";
import type { Refusal } from "../../protocol";
import { useRequest } from "../host/account/useRequest";
import { Action } from "../host/controls/Action";
import { t } from "./locales";

interface Props<T> {
  title: string;
  /** The button's label. */
  verb: string;
  danger?: boolean;
  wording?: Partial<Record<Refusal, string>>;
  send(): Promise<Result<T>>;
  onDone(value: T): void;
  onClose(): void;
  children?: ComponentChildren;
}

/** A question or a small form in a sheet, which closes once the server has agreed. */
export function Ask<T>({ title, verb, danger, wording, send, onDone, onClose, children }: Props<T>) {
  const form = useId();
  const { busy, refusal, run } = useRequest(wording);

  function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    run(send(), (value) => {
      onClose();
      onDone(value);
    });
  }

  const footer = (
    <>
      <Action label={t("ask.cancel")} onClick={onClose} />
      <button type="submit" form={form} class={danger ? "button danger" : "button primary"} aria-busy={busy}>
        {verb}
      </button>
    </>
  );
  return (
    <Sheet title={title} onClose={onClose} footer={footer}>
      <form id={form} class="desk-stack" onSubmit={submit}>
        {children}
        {refusal}
      </form>
    </Sheet>
  );
}
