import { refusalTexts } from "../../../../platform/i18n/refusals";
import { useApi } from "../../../../platform/net/query";
import { Qr } from "../../../../platform/ui/Qr";
import { ShareLink } from "../../../../platform/ui/ShareLink";
import { Sheet } from "../../../../platform/ui/Sheet";
import { gameTitle } from "../../Label";
import { deviceLink } from "../../net/api";
import { t } from "../locales";
import "./DeviceSheet.css";

export function DeviceSheet({ onClose }: { onClose(): void }) {
  const { data, failureCount } = useApi(["defence device link", "own"], deviceLink);
  return (
    <Sheet title={t("device.title")} onClose={onClose}>
      <div class="menus-device">
        <p>{t("device.how")}</p>
        {data?.value ? (
          <>
            <Qr text={data.value.url} label={t("device.qr")} />
            <ShareLink label={t("device.link")} message={gameTitle()} url={data.value.url} />
          </>
        ) : (
          <p class="muted" role="status">
            {data ? refusalTexts()[data.refusal] : failureCount ? t("waiting.failing") : t("waiting.loading")}
          </p>
        )}
      </div>
    </Sheet>
  );
}
