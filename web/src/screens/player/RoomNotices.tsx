import { Moon, VenetianMask } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../platform/i18n/language";
import type { AnyView } from "../../platform/net/view";
import type { Me } from "../../protocol";
import { gameNoticeUp, Notice } from "./Notice";

const texts = words(
  {
    alias: (alias: string) =>
      `Odadakiler seni şimdilik “${alias}” olarak görüyor. Oyunda hiçbir şey kaçırmazsın.`,
    dormant: "Bu oda uykuda. Moderatör açınca kaldığın yerden devam edersin.",
  },
  {
    alias: (alias) => `For now the room knows you as “${alias}”. You miss nothing of the game.`,
    dormant: "This room is asleep. You will carry on from here once its host opens it.",
  },
);

/** What the room has to tell a member, whatever it plays. */
export function RoomNotices({ view, me }: { view: AnyView; me: Me }) {
  const [known, setKnown] = useState<string>();
  return (
    <div class="phone-bands" role="status">
      {view.room?.dormant && <Notice icon={Moon}>{texts().dormant}</Notice>}
      {me.alias && me.alias !== known && !gameNoticeUp.value && (
        <Notice icon={VenetianMask} onDismiss={() => setKnown(me.alias)}>
          {texts().alias(me.alias)}
        </Notice>
      )}
    </div>
  );
}
