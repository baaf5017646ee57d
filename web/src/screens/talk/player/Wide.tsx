import { language } from "../../../platform/i18n/language";
import type { RoomCard } from "../../../protocol";
import { t } from "../locales";
import { Chat, type TalkProps } from "./Chat";
import { Signals } from "./Signals";
import "./Wide.css";

/**
 * What a laptop has beside its player's own screen. The board is the TV's page, on a connection of its own, so it
 * can show nothing that a TV may not.
 */
export function Wide({ room, ...talk }: TalkProps & { room: RoomCard }) {
  return (
    <div class="talk-wide">
      <section class="talk-board" aria-label={t("wide.board")}>
        <iframe
          title={t("wide.board")}
          key={language.value}
          src={`/tv/${room.code}?lang=${language.value}`}
        />
        <Signals {...talk} />
      </section>
      {Boolean(talk.view.customs?.channels.length) && (
        <aside class="talk-side" aria-label={t("chat.title")}>
          <Chat {...talk} />
        </aside>
      )}
    </div>
  );
}
