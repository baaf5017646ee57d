import { Copy, Pencil, Play } from "lucide-preact";
import { language, words } from "../../../platform/i18n/language";
import type { SetCard } from "../../../protocol";
import { begin, roomCode } from "./address";
import { useInRoom } from "./useInRoom";
import { setWords } from "./wording";

const text = words(
  { edit: "Düzenle", copy: "Kopyala ve düzenle", tr: "Türkçe", en: "İngilizce" },
  { edit: "Edit", copy: "Copy and edit", tr: "Turkish", en: "English" },
);

interface Props
  extends Pick<SetCard, "id" | "title" | "count">,
    Partial<Pick<SetCard, "saved_at" | "starter">> {
  /** This device has changes that the server has not. */
  unsaved?: boolean;
}

/** A set in the list, as a fairground ticket. */
export function SetTicket({ id, title, count, saved_at, starter, unsaved }: Props) {
  const t = text();
  const room = useInRoom();
  const saved = saved_at && new Date(saved_at).toLocaleDateString(language.value, { dateStyle: "long" });
  const facts = [setWords().count(count), starter ? t[starter] : saved].filter(Boolean);
  return (
    <li class="sets-ticket">
      <div class="sets-ticket-face">
        <h3 lang={starter ?? undefined}>{title.trim() || setWords().untitled}</h3>
        <p>
          {facts.join(" · ")} {unsaved && <b>{setWords().unsaved}</b>}
        </p>
      </div>
      <div class="desk-buttons">
        {starter ? (
          <button type="button" class="button" onClick={() => begin(id)}>
            <Copy size={20} aria-hidden="true" />
            {t.copy}
          </button>
        ) : (
          <a class="button" href={`#${id}`}>
            <Pencil size={20} aria-hidden="true" />
            {t.edit}
          </a>
        )}
        {roomCode && !unsaved && (
          <button type="button" class="button" onClick={() => room.load(id)}>
            <Play size={20} aria-hidden="true" />
            {setWords().use}
          </button>
        )}
      </div>
      {room.refusal}
    </li>
  );
}
