import { useState } from "preact/hooks";
import { Sheet } from "../../../platform/ui/Sheet";
import type { UserRow } from "../../../protocol";
import { Handout } from "../../host/account/Handout";
import { useRequest } from "../../host/account/useRequest";
import { Action } from "../../host/controls/Action";
import { t } from "../locales";
import { issueResetLink, withdrawResetLink } from "./api";

export function ResetLinkSheet({ account, onClose }: { account: UserRow; onClose(): void }) {
  const [link, setLink] = useState<{ url: string } | "withdrawn" | null>(null);
  const request = useRequest();
  const url = link !== "withdrawn" && link?.url;
  const issue = () => request.run(issueResetLink(account.id), setLink);
  const withdraw = () => request.run(withdrawResetLink(account.id), () => setLink("withdrawn"));
  const footer = (
    <>
      {link !== "withdrawn" && <Action label={t("resetLinkSheet.withdraw")} onClick={withdraw} />}
      {!url && <Action kind="primary" label={t("resetLinkSheet.issue")} onClick={issue} />}
    </>
  );
  return (
    <Sheet title={t("resetLinkSheet.title", { name: account.name })} onClose={onClose} footer={footer}>
      <div class="desk-stack">
        <p class="desk-hint">{t("resetLinkSheet.advice")}</p>
        {url && (
          <Handout
            url={url}
            qr={t("resetLinkSheet.qr")}
            link={t("resetLinkSheet.link")}
            message={t("resetLinkSheet.message")}
          />
        )}
        <p role="status">{link === "withdrawn" && t("resetLinkSheet.withdrawn")}</p>
        {request.refusal}
      </div>
    </Sheet>
  );
}
