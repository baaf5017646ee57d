import { SendHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { LONGEST_MESSAGE } from "../../../platform/constants";
import { refusalTexts } from "../../../platform/i18n/refusals";
import type { Link } from "../../../platform/net/link";
import type { ChannelRow, Refusal } from "../../../protocol";
import { t } from "../locales";
import { notebookOf } from "./Notebook";

const COUNTS_FROM = 40;

/** One message travels at a time, so a vote never waits behind a queue of them. A refused one is given back. */
export function Composer({ link, channel }: { link: Link; channel: ChannelRow }) {
  const notebook = notebookOf(link);
  // Each night's field starts empty, or a leftover would show that it is a notebook and not the pack's.
  const page = channel.kind === "team" ? `${channel.id} ${link.view.peek()?.phase?.id}` : channel.id;
  const draft = notebook.drafts.value[page] ?? "";
  const [sending, setSending] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const left = LONGEST_MESSAGE - [...draft].length;

  async function send(event: Event) {
    event.preventDefault();
    if (sending !== null || !draft.trim()) return;
    if (left < 0) return setRefusal("message_too_long");
    setSending(draft);
    notebook.setDraft(page, "");
    const answer = await link.send({ type: "say", channel: channel.id, text: draft });
    if (answer) notebook.setDraft(page, `${draft} ${notebook.drafts.peek()[page]}`.trim());
    setRefusal(answer);
    setSending(null);
  }

  return (
    <form class="talk-composer" onSubmit={send}>
      {refusal && (
        <p class="refusal" role="alert">
          {refusalTexts()[refusal]}
        </p>
      )}
      {sending !== null && <p class="talk-sending muted">{t("composer.sending")}</p>}
      {left <= COUNTS_FROM && <p class={left < 0 ? "refusal" : "muted"}>{t("composer.left", { left })}</p>}
      <input
        class="field"
        aria-label={t(`composer.to.${channel.kind}`)}
        placeholder={t(`composer.to.${channel.kind}`)}
        value={draft}
        autocomplete="off"
        enterKeyHint="send"
        onInput={({ currentTarget }) => {
          notebook.setDraft(page, currentTarget.value);
          setRefusal(null);
        }}
      />
      {/* The field keeps the focus, and a phone its keyboard. */}
      <button
        type="submit"
        class="button"
        aria-label={t("composer.send")}
        onMouseDown={(event) => event.preventDefault()}
      >
        <SendHorizontal aria-hidden="true" />
      </button>
    </form>
  );
}
