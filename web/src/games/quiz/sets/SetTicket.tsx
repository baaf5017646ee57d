import { Copy, Pencil, Play } from "lucide-preact";
import { language } from "../../../platform/i18n/language";
import type { SetCard } from "../../../protocol";
import { begin, roomCode } from "./address";
import { t } from "./locales";
import { useInRoom } from "./useInRoom";
import "./SetTicket.css";

interface Props
  extends Pick<SetCard, "id" | "title" | "count">,
    Partial<Pick<SetCard, "saved_at" | "starter">> {
  /** This device has changes that the server has not. */
  unsaved?: boolean;
}

/** A set in the list, as a fairground ticket. */
export function SetTicket({ id, title, count, saved_at, starter, unsaved }: Props) {
  const room = useInRoom({ id, title, count });
  const saved = saved_at && new Date(saved_at).toLocaleDateString(language.value, { dateStyle: "long" });
  const facts = [t("sets.count", { questions: count }), starter ? t(`setTicket.${starter}`) : saved].filter(
    Boolean,
  );
  return (
    <li class="sets-ticket">
      <div class="sets-ticket-face">
        <h3 lang={starter ?? undefined}>{title.trim() || t("sets.untitled")}</h3>
        <p>
          {facts.join(" · ")} {unsaved && <b>{t("sets.unsaved")}</b>}
        </p>
      </div>
      <div class="desk-buttons">
        {starter ? (
          <button type="button" class="button" onClick={() => begin(id)}>
            <Copy size={20} aria-hidden="true" />
            {t("setTicket.copy")}
          </button>
        ) : (
          <a class="button" href={`#${id}`}>
            <Pencil size={20} aria-hidden="true" />
            {t("setTicket.edit")}
          </a>
        )}
        {roomCode && !unsaved && (
          <button type="button" class="button" onClick={room.use}>
            <Play size={20} aria-hidden="true" />
            {t("sets.use")}
          </button>
        )}
      </div>
      {room.prompt}
    </li>
  );
}
