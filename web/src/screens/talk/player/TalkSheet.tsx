import { Hand, MessageCircle } from "lucide-preact";
import { useState } from "preact/hooks";
import { Sheet } from "../../../platform/ui/Sheet";
import { t } from "../locales";
import { Author } from "../Messages";
import { channelsIn, handsIn, latestToAll } from "../reading";
import { Chat, type TalkProps, Unread } from "./Chat";
import { notebookOf } from "./Notebook";
import { Signals } from "./Signals";
import "./TalkSheet.css";

export { Floats } from "../Floats";

export function SignalsSheet({ onClose, ...talk }: TalkProps & { onClose(): void }) {
  const hands = handsIn(talk.view);
  return (
    <Sheet title={t("sheet.signals")} onClose={onClose}>
      <Signals {...talk} />
      {hands.length > 0 && (
        <p class="talk-waiting muted">
          {t("sheet.waiting", { names: hands.map(({ name }) => name).join(", ") })}
        </p>
      )}
    </Sheet>
  );
}

/** The foot of a phone in a room with channels. */
export function Dock({ link, view }: TalkProps) {
  // A sheet closes when the phase changes, so that nobody reads through their turn.
  const [open, setOpen] = useState<{ sheet: "chat" | "signals"; phase?: number } | null>(null);
  const phase = view.phase?.id;
  const sheet = open?.phase === phase && open?.sheet;
  const channels = channelsIn(view);
  const last = latestToAll(view);
  const unread = channels.reduce((sum, channel) => sum + notebookOf(link).unread(view, channel), 0);
  return (
    <>
      <button type="button" class="talk-opener" onClick={() => setOpen({ sheet: "chat", phase })}>
        <MessageCircle aria-hidden="true" />
        <span class={last ? "visually-hidden" : "talk-latest"}>{t("chat.title")} </span>
        {last && (
          <span class="talk-latest">
            <Author name={last.by.name} /> <span dir="auto">{last.text}</span>
          </span>
        )}
        <Unread count={unread} />
      </button>
      {(view.customs?.hands || view.customs?.reactions) && (
        <button
          type="button"
          class="button quiet phone-hand"
          data-raised={Boolean(view.hand)}
          aria-label={t("sheet.signals")}
          onClick={() => setOpen({ sheet: "signals", phase })}
        >
          <Hand aria-hidden="true" />
        </button>
      )}
      {sheet === "signals" && <SignalsSheet link={link} view={view} onClose={() => setOpen(null)} />}
      {sheet === "chat" && (
        <Sheet title={t("chat.title")} tall onClose={() => setOpen(null)}>
          <div class="talk-sheet">
            <Chat link={link} view={view} />
          </div>
        </Sheet>
      )}
    </>
  );
}
