import { UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { invite } from "../../../platform/net/api";
import { t } from "../locales";
import { Handout } from "./Handout";
import { useRequest } from "./useRequest";

export function InviteHost() {
  const [url, setUrl] = useState<string | null>(null);
  const request = useRequest();
  return (
    <section class="desk-card">
      <h2>{t("inviteHost.title")}</h2>
      <p class="desk-hint">{t("inviteHost.advice")}</p>
      {url && (
        <Handout
          url={url}
          qr={t("inviteHost.qr")}
          link={t("inviteHost.link")}
          message={t("inviteHost.message")}
        />
      )}
      {request.refusal}
      <button
        type="button"
        class="button"
        disabled={request.busy}
        onClick={() => request.run(invite(), (invitation) => setUrl(invitation.url))}
      >
        <UserPlus />
        {t("inviteHost.invite")}
      </button>
    </section>
  );
}
