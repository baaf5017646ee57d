import { UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../lang/language";
import { invite } from "../../net/api";
import { ShareLink } from "../../ui/ShareLink";
import { useRequest } from "./useRequest";

const text = words(
  {
    title: "Başka bir moderatör",
    advice:
      "Davet bağlantısı tek bir hesap açar. Yeni moderatör kendi odalarını yönetir, seninkileri yönetemez.",
    invite: "Moderatör davet et",
    link: "Moderatör daveti",
    message: "Vampir Köylü moderatör hesabını buradan açabilirsin:",
  },
  {
    title: "Another host",
    advice: "An invitation link creates one account. The new host runs their own rooms, never yours.",
    invite: "Invite a host",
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
      {url && <ShareLink key={url} label={t.link} message={t.message} url={url} />}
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
