import { language, words } from "../../platform/i18n/language";
import { qrImage } from "../../platform/net/api";
import { ShareLink } from "../../platform/ui/ShareLink";
import type { RoomCard } from "../../protocol";
import "./Invitation.css";

const texts = words(
  {
    qr: "Odanın QR kodu",
    hint: "Yanındaki bu kodu okutsun, ya da bağlantıyı gönder.",
    link: "Davet bağlantısı",
    message: "Vampir Köylü oynuyoruz, sen de gel:",
  },
  {
    qr: "The room's QR code",
    hint: "Let a neighbour scan this, or send the link.",
    link: "Invitation link",
    message: "We are playing Vampir Köylü. Join us:",
  },
);

export function Invitation({ room }: { room: RoomCard }) {
  const link = new URL(room.join_url);
  link.searchParams.set("lang", language.value);
  return (
    <div class="phone-stack phone-invitation">
      <JoinQr room={room} />
      <p class="muted">{texts().hint}</p>
      <ShareLink label={texts().link} message={texts().message} url={link.href} />
    </div>
  );
}

export function JoinQr({ room }: { room: RoomCard }) {
  return <img class="phone-qr" src={qrImage(room.id)} alt={texts().qr} width={176} height={176} />;
}
