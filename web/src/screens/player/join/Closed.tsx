import { DoorClosed, Moon, Smartphone } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import { JoinMessage } from "./JoinMessage";

const texts = words(
  {
    asleep: {
      title: "Bu oda uykuda",
      text: "Bir süredir açılmadı. Bu sayfada kal; moderatör odayı açınca kapı kendiliğinden açılır.",
    },
    erased: {
      title: "Bu oda kapandı",
      text: "Oda, içindeki adlarla birlikte silindi. Geldiğin için sağ ol!",
    },
    another: "Başka bir odaya gir",
    replaced: {
      title: "Yerin başka bir telefona taşındı",
      text: "Oyunun ve puanların orada sürüyor. Bu telefona dönmek için moderatörden yeni bir QR kod iste.",
    },
    afresh: "Yeni misafir olarak katıl",
  },
  {
    asleep: {
      title: "This room is asleep",
      text: "Nobody has opened it for a while. Stay on this page: the door opens as soon as its host is back.",
    },
    erased: {
      title: "This room has closed",
      text: "It has been erased, names and all. Thank you for coming!",
    },
    another: "Enter another room",
    replaced: {
      title: "Your place has moved to another phone",
      text: "Your game and points carry on there. To come back to this phone, ask the moderator for a new QR code.",
    },
    afresh: "Join as a new guest",
  },
);

export const Asleep = () => <JoinMessage icon={Moon} {...texts().asleep} />;

export function Erased() {
  return (
    <JoinMessage icon={DoorClosed} {...texts().erased}>
      <a class="button primary" href="/">
        {texts().another}
      </a>
    </JoinMessage>
  );
}

export function Replaced({ onAfresh }: { onAfresh(): void }) {
  return (
    <JoinMessage icon={Smartphone} {...texts().replaced}>
      <button type="button" class="button" onClick={onAfresh}>
        {texts().afresh}
      </button>
    </JoinMessage>
  );
}
