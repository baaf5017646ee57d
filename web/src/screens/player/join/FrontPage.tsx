import { LogIn, Mic, Tv } from "lucide-preact";
import { language, words } from "../../../platform/i18n/language";
import { CodeForm } from "../../../platform/ui/CodeForm";
import type { Refusal, RoomCard } from "../../../protocol";
import { Door } from "./Door";
import { useLastRoom } from "./lastRoom";

const texts = words(
  {
    back: (code: string) => `${code} odasına dön`,
    enter: "Odaya gir",
    host: "Oyun yönet",
    tv: "Sunum ekranı",
  },
  { back: (code) => `Back to room ${code}`, enter: "Enter the room", host: "Host a game", tv: "TV screen" },
);

const enter = (room: RoomCard) => location.assign(`/j/${room.code}?r=${room.id}&lang=${language.value}`);

export function FrontPage({ refused }: { refused?: { code: string; refusal: Refusal } }) {
  const last = useLastRoom();
  return (
    <Door>
      {last && (
        <button type="button" class="button primary" onClick={() => enter(last)}>
          <LogIn size={20} aria-hidden="true" />
          {texts().back(last.code)}
        </button>
      )}
      <CodeForm action={texts().enter} onFound={enter} refused={refused} />
      <nav class="door-links">
        <a class="button quiet" href="/host">
          <Mic size={18} aria-hidden="true" />
          {texts().host}
        </a>
        <a class="button quiet" href="/tv">
          <Tv size={18} aria-hidden="true" />
          {texts().tv}
        </a>
      </nav>
    </Door>
  );
}
