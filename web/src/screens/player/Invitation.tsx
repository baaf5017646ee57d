import { language } from "../../platform/i18n/language";
import { qrImage } from "../../platform/net/api";
import { ShareLink } from "../../platform/ui/ShareLink";
import type { RoomCard } from "../../protocol";
import { t } from "./locales";
import "./Invitation.css";

export function Invitation({ room }: { room: RoomCard }) {
  const link = new URL(room.join_url);
  link.searchParams.set("lang", language.value);
  return (
    <div class="phone-stack phone-invitation">
      <JoinQr room={room} />
      <p class="muted">{t("invitation.hint")}</p>
      <ShareLink label={t("invitation.link")} message={t("invitation.message")} url={link.href} />
    </div>
  );
}

export function JoinQr({ room }: { room: RoomCard }) {
  return <img class="phone-qr" src={qrImage(room.id)} alt={t("invitation.qr")} width={176} height={176} />;
}
