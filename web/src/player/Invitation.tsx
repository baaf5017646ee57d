import { Check, Copy, MessageSquare, Share2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { language, words } from "../lang/language";
import { qrImage } from "../net/api";
import type { RoomCard } from "../protocol";
import "./Invitation.css";

const texts = words(
  {
    qr: "Odanın QR kodu",
    hint: "Yanındaki bu kodu okutsun, ya da bağlantıyı gönder.",
    link: "Davet bağlantısı",
    message: "Vampir Köylü oynuyoruz, sen de gel:",
    copy: "Kopyala",
    copied: "Kopyalandı",
    byHand: "Bağlantı seçildi. Üzerine basılı tutup kopyala.",
    share: "Paylaş",
    text: "Mesaj at",
  },
  {
    qr: "The room's QR code",
    hint: "Let a neighbour scan this, or send the link.",
    link: "Invitation link",
    message: "We are playing Vampir Köylü. Join us:",
    copy: "Copy",
    copied: "Copied",
    byHand: "The link is selected. Press and hold it to copy.",
    share: "Share",
    text: "Text it",
  },
);

export function Invitation({ room }: { room: RoomCard }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const link = new URL(room.join_url);
  link.searchParams.set("lang", language.value);
  const { message } = texts();

  // Plain http has neither `navigator.clipboard` nor `navigator.share`.
  function copy() {
    field.current?.focus();
    field.current?.setSelectionRange(0, link.href.length);
    setCopied(document.execCommand("copy"));
  }
  const share = () => navigator.share({ text: message, url: link.href }).catch(() => null);

  return (
    <div class="phone-stack phone-invitation">
      <img src={qrImage(room.id)} alt={texts().qr} width={176} height={176} />
      <p class="muted" role="status">
        {copied === false ? texts().byHand : texts().hint}
      </p>
      <input ref={field} class="field" type="text" readOnly aria-label={texts().link} value={link.href} />
      <div class="phone-invitation-ways">
        <button type="button" class="button" aria-live="polite" onClick={copy}>
          {copied ? <Check size={20} aria-hidden="true" /> : <Copy size={20} aria-hidden="true" />}
          {copied ? texts().copied : texts().copy}
        </button>
        {typeof navigator.share === "function" ? (
          <button type="button" class="button" onClick={share}>
            <Share2 size={20} aria-hidden="true" />
            {texts().share}
          </button>
        ) : (
          <a class="button" href={`sms:?&body=${encodeURIComponent(`${message} ${link.href}`)}`}>
            <MessageSquare size={20} aria-hidden="true" />
            {texts().text}
          </a>
        )}
      </div>
    </div>
  );
}
