import { Check, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { SUPPORTER_TOKENS } from "../../../platform/constants";
import { refresh } from "../../../platform/net/query";
import type { OrderList, OrderRow, RequestList, RequestRow } from "../../../protocol";
import { Badge } from "../../host/account/Badge";
import { dayAndTime } from "../../host/account/dates";
import { useRequest } from "../../host/account/useRequest";
import { Action } from "../../host/controls/Action";
import { Toggle } from "../../host/controls/Toggle";
import { Answer } from "../../site/Answer";
import { usePages } from "../../site/usePages";
import { TierBadge } from "../accounts/standings";
import { t } from "../locales";
import { ADMIN, decide } from "./api";

type Kind = "requests" | "orders";

export const Applications = () => (
  <div class="admin-cards wide">
    <List kind="requests" />
    <List kind="orders" />
  </div>
);

function List({ kind }: { kind: Kind }) {
  const [resolved, setResolved] = useState(false);
  const { list, pager } = usePages<RequestList | OrderList>(kind, `${ADMIN}/${kind}`, {
    resolved: `${resolved}`,
  });
  return (
    <section class="desk-card" aria-label={t(`applications.kinds.${kind}`)}>
      <h2>{t(`applications.kinds.${kind}`)}</h2>
      {kind === "orders" && <p class="desk-hint">{t("applications.check", { tokens: SUPPORTER_TOKENS })}</p>}
      <Toggle label={t("applications.resolved")} on={resolved} onChange={setResolved} />
      <Answer to={list}>
        {(page) => {
          const rows = "orders" in page ? page.orders : page.requests;
          if (rows.length === 0) return <p class="muted">{t("applications.none")}</p>;
          return rows.map((row) => <Row key={row.id} kind={kind} row={row} />);
        }}
      </Answer>
      {pager}
    </section>
  );
}

function Row({ kind, row }: { kind: Kind; row: RequestRow | OrderRow }) {
  const { id, person, note, state } = row;
  const request = useRequest();
  const answer = (grant: boolean) => () => request.run(decide(kind, id, grant), () => refresh(kind));
  return (
    <article class="desk-stack admin-application">
      <p class="desk-entry">
        <strong>{person.name}</strong>
        {"tier" in row ? <TierBadge tier={row.tier} /> : <code>{row.number}</code>}
        <span class="desk-hint">{dayAndTime(row.made_at)}</span>
        {state !== "pending" && (
          <Badge icon={state === "granted" ? Check : X} label={t(`applications.states.${state}`)} />
        )}
      </p>
      {note && <p class="admin-quote">{note}</p>}
      {request.refusal}
      {state === "pending" && (
        <div class="desk-tools">
          <Action icon={Check} label={t("applications.grant")} onClick={answer(true)} />
          <Action icon={X} label={t("applications.dismiss")} onClick={answer(false)} />
        </div>
      )}
    </article>
  );
}
