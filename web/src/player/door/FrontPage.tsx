import { Mic, Tv } from "lucide-preact";
import { language, words } from "../../lang/language";
import type { Refusal, RoomCard } from "../../protocol";
import { CodeForm } from "../../ui/CodeForm";
import { Door } from "./Door";

const texts = words(
  { enter: "Odaya gir", host: "Oyun yönet", tv: "Sunum ekranı" },
  { enter: "Enter the room", host: "Host a game", tv: "TV screen" },
);

const enter = (room: RoomCard) => location.assign(`/j/${room.code}?r=${room.id}&lang=${language.value}`);

export function FrontPage({ refused }: { refused?: { code: string; refusal: Refusal } }) {
  return (
    <Door>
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
