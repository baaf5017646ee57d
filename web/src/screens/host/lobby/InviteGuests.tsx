import { Send } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Language, language, words } from "../../../platform/i18n/language";
import { Qr } from "../../../platform/ui/Qr";
import { ShareLink } from "../../../platform/ui/ShareLink";
import { Action } from "../controls/Action";
import { Choice } from "../controls/Choice";
import { Warning } from "../controls/Warning";
import { DeskSheet } from "../overlays/DeskSheet";
import { useDesk } from "../useDesk";
import "./lobby.css";

const LANGUAGES = { tr: ["Türkçe"], en: ["English"] };
const MESSAGES: Record<Language, string> = {
  tr: "Köyde gece oluyor. Vampir Köylü oyununa buradan katıl:",
  en: "Night is falling on the village. Join our game of Vampir Köylü here:",
};

const text = words(
  {
    invite: "Davet et",
    title: "Oyuna davet et",
    qr: "Katılım QR kodu",
    link: "Davet bağlantısı",
    language: "Davetin dili",
    locked: "Katılım kilitli. Yeni gelenlerin girebilmesi için kilidi aç.",
  },
  {
    invite: "Invite",
    title: "Invite players",
    qr: "QR code for joining",
    link: "Invitation link",
    language: "Language of the invitation",
    locked: "The room is locked. Unlock it to let newcomers in.",
  },
);

export function InviteGuests() {
  const desk = useDesk();
  return <Action icon={Send} label={text().invite} onClick={() => desk.open(<InvitationSheet />)} />;
}

function InvitationSheet() {
  const t = text();
  const { room, view } = useDesk();
  const [tongue, setTongue] = useState(language.value);
  const url = new URL(room.join_url);
  url.searchParams.set("lang", tongue);

  return (
    <DeskSheet title={t.title}>
      {view.room?.locked && <Warning>{t.locked}</Warning>}
      <figure class="desk-qr">
        <Qr text={room.join_url} label={t.qr} />
        <figcaption class="desk-code" translate={false}>
          {room.code}
        </figcaption>
      </figure>
      <ShareLink key={tongue} label={t.link} message={MESSAGES[tongue]} url={url.href} />
      <Choice legend={t.language} options={LANGUAGES} value={tongue} onChange={setTongue} />
    </DeskSheet>
  );
}
