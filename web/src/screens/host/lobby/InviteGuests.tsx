import { Send } from "lucide-preact";
import { useState } from "preact/hooks";
import { inLanguage } from "../../../platform/i18n/catalogue";
import { LANGUAGES, language } from "../../../platform/i18n/language";
import { Qr } from "../../../platform/ui/Qr";
import { ShareLink } from "../../../platform/ui/ShareLink";
import { Action } from "../controls/Action";
import { Choice } from "../controls/Choice";
import { Warning } from "../controls/Warning";
import { t } from "../locales";
import { DeskSheet } from "../overlays/DeskSheet";
import { useDesk } from "../useDesk";

const OPTIONS = Object.fromEntries(Object.entries(LANGUAGES).map(([code, { name }]) => [code, [name]]));

export function InviteGuests() {
  const desk = useDesk();
  return (
    <Action icon={Send} label={t("inviteGuests.invite")} onClick={() => desk.open(<InvitationSheet />)} />
  );
}

function InvitationSheet() {
  const { room, view } = useDesk();
  const [tongue, setTongue] = useState(language.value);
  const url = new URL(room.join_url);
  url.searchParams.set("lang", tongue);

  return (
    <DeskSheet title={t("inviteGuests.title")}>
      {view.room?.locked && <Warning>{t("inviteGuests.locked")}</Warning>}
      <figure class="desk-qr">
        <Qr text={room.join_url} label={t("inviteGuests.qr")} />
        <figcaption class="desk-code" translate={false}>
          {room.code}
        </figcaption>
      </figure>
      <ShareLink
        key={tongue}
        label={t("inviteGuests.link")}
        message={inLanguage(tongue, () => t("inviteGuests.message"))}
        url={url.href}
      />
      <Choice legend={t("inviteGuests.language")} options={OPTIONS} value={tongue} onChange={setTongue} />
    </DeskSheet>
  );
}
