import { Moon, VenetianMask } from "lucide-preact";
import { useState } from "preact/hooks";
import type { AnyView } from "../../platform/net/view";
import type { Me } from "../../protocol";
import { t } from "./locales";
import { accountNotice, gameNoticeUp, Notice } from "./Notice";

/** What the room has to tell a member, whatever it plays. */
export function RoomNotices({ view, me }: { view: AnyView; me: Me }) {
  const [known, setKnown] = useState<string>();
  return (
    <div class="phone-bands" role="status">
      {view.room?.dormant && <Notice icon={Moon}>{t("roomNotices.dormant")}</Notice>}
      {me.alias && me.alias !== known && !gameNoticeUp.value && (
        <Notice icon={VenetianMask} onDismiss={() => setKnown(me.alias)}>
          {t("roomNotices.alias", { alias: me.alias })}
        </Notice>
      )}
      {!gameNoticeUp.value && accountNotice.value}
    </div>
  );
}
