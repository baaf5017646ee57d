import { Link, Trash2, Unlink } from "lucide-preact";
import { useState } from "preact/hooks";
import { navigate } from "../../../platform/ui/history";
import { Qr } from "../../../platform/ui/Qr";
import { ShareLink } from "../../../platform/ui/ShareLink";
import type { OwnSeason } from "../../../protocol";
import { useRequest } from "../../host/account/useRequest";
import { Action } from "../../host/controls/Action";
import { WorkbookButton } from "../../host/controls/WorkbookButton";
import { Ask } from "../../site/Ask";
import { change, reload } from "../api";
import { t } from "../locales";

export function Sharing({ season: { card, url } }: { season: OwnSeason }) {
  const [asking, ask] = useState<"revoke" | "delete" | null>(null);
  const request = useRequest();
  return (
    <>
      <section class="desk-card">
        <h2>{t("sharing.title")}</h2>
        <p class="desk-hint">{t("sharing.hint")}</p>
        {url ? (
          <>
            <div class="desk-qr">
              <Qr text={url} label={t("sharing.title")} />
            </div>
            <ShareLink label={t("sharing.title")} message={card.name} url={url} />
            <Action kind="quiet" icon={Unlink} label={t("sharing.revoke")} onClick={() => ask("revoke")} />
          </>
        ) : (
          <Action
            icon={Link}
            label={t("sharing.make")}
            onClick={() => request.run(change("PUT", card.id, "/link"), reload)}
          />
        )}
        {request.refusal}
      </section>
      <section class="desk-card">
        <WorkbookButton path={`seasons/${card.id}/table.xlsx`} name={card.name} label={t("sharing.export")} />
        <p class="desk-hint">{t("sharing.tv")}</p>
      </section>
      <Action kind="quiet" icon={Trash2} label={t("sharing.delete")} onClick={() => ask("delete")} />
      {asking && (
        <Ask
          title={t(`sharing.${asking}`)}
          verb={t(`sharing.${asking}`)}
          danger
          send={() => change("DELETE", card.id, asking === "revoke" ? "/link" : "")}
          onDone={asking === "revoke" ? reload : () => navigate("/seasons")}
          onClose={() => ask(null)}
        >
          <p>{asking === "revoke" ? t("sharing.revoking") : t("sharing.deleting", { name: card.name })}</p>
        </Ask>
      )}
    </>
  );
}
