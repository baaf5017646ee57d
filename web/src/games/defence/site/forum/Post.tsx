import { Flag, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { LONGEST_NOTE } from "../../../../platform/constants";
import { refresh } from "../../../../platform/net/query";
import type { ForumPost, Membership } from "../../../../protocol";
import { dayAndTime } from "../../../../screens/host/account/dates";
import { Action } from "../../../../screens/host/controls/Action";
import { Toggle } from "../../../../screens/host/controls/Toggle";
import { Ask } from "../../../../screens/site/Ask";
import { changeMember, removePost } from "../../../../screens/site/api";
import { TextField } from "../../../../screens/site/TextField";
import { reportPost } from "../api";
import { t } from "../locales";
import { Avatar } from "../parts/Avatar";
import { Badge } from "../parts/Badge";

export function Post({ post, me }: { post: ForumPost; me: Membership | null }) {
  const { id, author, text, removed } = post;
  const [sheet, setSheet] = useState<"delete" | "report" | null>(null);
  const [reason, setReason] = useState("");
  const [reported, setReported] = useState(false);
  const [muting, setMuting] = useState(false);
  const close = () => setSheet(null);

  if (!author) return <p class="site-removed muted">{t(`post.removed.${removed ?? "author"}`)}</p>;
  const own = author.id === me?.id;
  const deletes = own || me?.standing === "admin";

  const remove = async () => {
    const muted = muting ? await changeMember(author.id, { muted: true }) : null;
    return muted?.refusal ? muted : removePost(id);
  };

  return (
    <article class={`site-post menus-paper ${author.tier === "king" ? "king" : ""}`}>
      <header>
        <Avatar of={author.avatar} />
        <p class="site-byline">
          <b>{author.name}</b>
          <Badge tier={author.tier} />
          <small class="muted">{dayAndTime(post.written_at)}</small>
        </p>
      </header>
      <p class="site-written" dir="auto">
        {text}
      </p>
      {me && (
        <footer>
          {deletes ? (
            <Action kind="quiet" icon={Trash2} label={t("post.delete")} onClick={() => setSheet("delete")} />
          ) : reported ? (
            <span class="button quiet" role="status">
              {t("post.reported")}
            </span>
          ) : (
            <Action kind="quiet" icon={Flag} label={t("post.report")} onClick={() => setSheet("report")} />
          )}
        </footer>
      )}
      {sheet === "delete" && (
        <Ask<unknown>
          danger
          title={t("post.sure")}
          verb={t("post.delete")}
          send={remove}
          onDone={() => refresh("topic")}
          onClose={close}
        >
          <p class="site-written site-excerpt muted">{text}</p>
          {!own && <Toggle label={t("post.mute", { name: author.name })} on={muting} onChange={setMuting} />}
        </Ask>
      )}
      {sheet === "report" && (
        <Ask
          title={t("post.reportTitle")}
          verb={t("post.report")}
          send={() => reportPost(id, reason)}
          onDone={() => setReported(true)}
          onClose={close}
        >
          <TextField label={t("post.reason")} maxLength={LONGEST_NOTE} value={reason} onChange={setReason} />
        </Ask>
      )}
    </article>
  );
}
