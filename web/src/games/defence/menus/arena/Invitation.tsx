import { Qr } from "../../../../platform/ui/Qr";
import { ShareLink } from "../../../../platform/ui/ShareLink";
import { Sheet } from "../../../../platform/ui/Sheet";
import type { LobbyView } from "../../protocol";
import { t } from "./locales";

export function Invitation({
  lobby: { code, invitation, seats },
  onClose,
}: {
  lobby: LobbyView;
  onClose(): void;
}) {
  return (
    <Sheet title={t("invite.action")} onClose={onClose}>
      <div class="arena-invitation">
        <Qr text={invitation} label={t("invite.qr")} />
        <p>
          {t("code")}
          <span class="arena-code" translate={false}>
            {code}
          </span>
          <span class="muted" role="status">
            {t("invite.here", { players: seats.length })}
          </span>
        </p>
        <ShareLink label={t("invite.link")} message={t("invite.message")} url={invitation} />
      </div>
    </Sheet>
  );
}
