import { Check, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { refresh } from "../../../platform/net/query";
import type { ReportList, ReportRow } from "../../../protocol";
import { dayAndTime } from "../../host/account/dates";
import { useRequest } from "../../host/account/useRequest";
import { Action } from "../../host/controls/Action";
import { Answer } from "../../site/Answer";
import { Ask } from "../../site/Ask";
import { removePost } from "../../site/api";
import { usePages } from "../../site/usePages";
import { t } from "../locales";
import { ADMIN, closeReport } from "./api";

const reload = () => refresh("reports");

export function Reports() {
  const { list, pager } = usePages<ReportList>("reports", `${ADMIN}/reports`);
  return (
    <>
      <Answer to={list}>
        {({ reports }) => (
          <div class="admin-cards">
            {reports.length === 0 && <p class="muted">{t("reports.none")}</p>}
            {reports.map((report) => (
              <Reported key={report.post.id} {...report} />
            ))}
          </div>
        )}
      </Answer>
      {pager}
    </>
  );
}

function Reported({ post, title, count, complaints }: ReportRow) {
  const [asking, setAsking] = useState(false);
  const request = useRequest();
  return (
    <article class="desk-card">
      {title && <h2>{title}</h2>}
      <p class="desk-entry">
        <b>{post.author?.name}</b>
        <span class="desk-hint">{dayAndTime(post.written_at)}</span>
      </p>
      <p class="admin-quote">{post.text}</p>
      <b>{t("reports.count", { count })}</b>
      <ul class="desk-hint">
        {complaints.map(({ by, reason }) => (
          <li key={by.id}>{reason ? `${by.name}: ${reason}` : by.name}</li>
        ))}
      </ul>
      {request.refusal}
      <div class="desk-tools">
        <Action
          icon={Check}
          label={t("reports.keep")}
          onClick={() => request.run(closeReport(post.id), reload)}
        />
        <Action icon={Trash2} label={t("reports.remove")} onClick={() => setAsking(true)} />
      </div>
      {asking && (
        <Ask
          danger
          title={t("reports.remove")}
          verb={t("reports.remove")}
          send={() => removePost(post.id)}
          onDone={reload}
          onClose={() => setAsking(false)}
        >
          <p>{t("reports.effect")}</p>
        </Ask>
      )}
    </article>
  );
}
