import { UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { invite } from "../../../platform/net/api";
import { Handout } from "./Handout";
import { useRequest } from "./useRequest";

const text = words(
  {
    title: "Başka bir moderatör",
    advice:
      "Bir davet tek hesap açar ve 7 gün geçerlidir. Yeni moderatör kendi odalarını yönetir, seninkileri yönetemez.",
    invite: "Moderatör davet et",
    qr: "Davetin QR kodu",
    link: "Moderatör daveti",
    message: "Vampir Köylü moderatör hesabını buradan açabilirsin:",
  },
  {
    title: "Another host",
    advice:
      "An invitation creates one account, and lasts 7 days. The new host runs their own rooms, never yours.",
    invite: "Invite a host",
    qr: "The invitation's QR code",
    link: "Host invitation",
    message: "Create your Vampir Köylü host account here:",
  },
);

export function InviteHost() {
  const t = text();
  const [url, setUrl] = useState<string | null>(null);
  const request = useRequest();
  return (
    <section class="desk-card">
      <h2>{t.title}</h2>
      <p class="desk-hint">{t.advice}</p>
      {url && <Handout url={url} qr={t.qr} link={t.link} message={t.message} />}
      {request.refusal}
      <button
        type="button"
        class="button"
        disabled={request.busy}
        onClick={() => request.run(invite(), (invitation) => setUrl(invitation.url))}
      >
        <UserPlus />
        {t.invite}
      </button>
    </section>
  );
}
