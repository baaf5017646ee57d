import { LONGEST_POST, LONGEST_TITLE } from "../../../../platform/constants";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import { refresh } from "../../../../platform/net/query";
import type { Membership, SiteInfo } from "../../../../protocol";
import { TextField } from "../../../../screens/site/TextField";
import { goTo, replaceWith } from "../../menus/places";
import { reply, startTopic } from "../api";
import { askToEnter } from "../entry";
import { t } from "../locales";
import { useProvenRequest } from "../useProvenRequest";
import { useDraft } from "./draft";

/** The count appears when this few characters are left. */
const FEW = 200;

/** Why the visitor cannot write, or else nothing. */
export function hindrance({ me }: SiteInfo) {
  if (me) return me.muted && <p class="muted">{refusalTexts().muted}</p>;
  return (
    <button type="button" class="button" onClick={() => askToEnter()}>
      {t("forum.signIn")}
    </button>
  );
}

/** Writes a reply to `topic`, or without one a new topic, and goes to it. */
export function Composer({ site, me, topic }: { site: SiteInfo; me: Membership; topic?: string }) {
  const { draft, edit, clear } = useDraft(`${me.id}:${topic ?? "new"}`);
  const { key, title, text } = draft;
  const request = useProvenRequest(site.widget);
  const left = LONGEST_POST - text.length;
  const blank = !text.trim() || (!topic && !title.trim());

  function submit(event: Event) {
    event.preventDefault();
    request.run(
      (proof) => (topic ? reply(topic, { key, text, proof }) : startTopic({ key, title, text, proof })),
      (posted) => {
        clear();
        refresh("topic");
        (topic ? replaceWith : goTo)("topic", `${posted.topic}/${posted.page + 1}`);
      },
    );
  }

  return (
    <form class="desk-stack" onSubmit={submit}>
      {!topic && (
        <TextField
          label={t("composer.title")}
          required
          maxLength={LONGEST_TITLE}
          value={title}
          onChange={(title) => edit({ title })}
        />
      )}
      <label class="desk-labelled">
        {topic ? t("composer.reply") : t("composer.text")}
        <textarea
          class="field site-text"
          rows={topic ? 4 : 7}
          maxLength={LONGEST_POST}
          readOnly={request.busy}
          value={text}
          onInput={(event) => edit({ text: event.currentTarget.value })}
        />
      </label>
      {left <= FEW && <p class="desk-hint">{t("composer.left", { left })}</p>}
      {request.challenge}
      {request.refusal}
      <button type="submit" class="button primary" disabled={blank} aria-busy={request.busy}>
        {t("composer.send")}
      </button>
    </form>
  );
}
