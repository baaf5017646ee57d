import { Activity, ChevronRight, LogOut, Plus } from "lucide-preact";
import { language, words } from "../../lang/language";
import { myRooms, openRoom, signOut } from "../../net/api";
import { useFetched } from "../../net/useFetched";
import type { Host, RoomCard } from "../../protocol";
import { NEW_ROOM } from "../Tabs";
import { InviteHost } from "./InviteHost";
import { Porch } from "./Porch";
import { useRequest } from "./useRequest";

const FIRST_CAPACITY = 12;

const text = words(
  {
    greeting: (name: string) => `Hoş geldin, ${name}`,
    advice: "Bir oda aç, sunum ekranını perdeye yansıt. Köylüler QR kodla gelir.",
    open: "Yeni oda aç",
    rooms: "Odaların",
    health: "Sunucunun durumu",
    signOut: "Çıkış yap",
  },
  {
    greeting: (name) => `Welcome, ${name}`,
    advice: "Open a room and put its stage on the big screen. The villagers come by QR code.",
    open: "Open a new room",
    rooms: "Your rooms",
    health: "Server health",
    signOut: "Sign out",
  },
);

export function Rooms({ host }: { host: Host }) {
  const t = text();
  const rooms = [...(useFetched(host.name, myRooms)?.value ?? [])].sort((a, b) => b.opened_at - a.opened_at);
  const request = useRequest();
  const enter = (room: RoomCard) => location.assign(`/host/${room.code}${NEW_ROOM}`);
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });

  return (
    <Porch>
      <section class="desk-card">
        <h2>{t.greeting(host.name)}</h2>
        <p class="desk-hint">{t.advice}</p>
        {request.refusal}
        <button
          type="button"
          class="button primary"
          disabled={request.busy}
          onClick={() => request.run(openRoom(FIRST_CAPACITY), enter)}
        >
          <Plus />
          {t.open}
        </button>
      </section>
      {rooms.length > 0 && (
        <section class="desk-card">
          <h2>{t.rooms}</h2>
          <ul class="desk-rows">
            {rooms.map((room) => (
              <li key={room.id}>
                <a class="desk-row" href={`/host/${room.code}`}>
                  <strong class="desk-code desk-grow">{room.code}</strong>
                  <span class="desk-hint">{dates.format(room.opened_at)}</span>
                  <ChevronRight />
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
      <InviteHost />
      <a class="button quiet" href="/admin">
        <Activity />
        {t.health}
      </a>
      <button
        type="button"
        class="button quiet"
        onClick={() => request.run(signOut(), () => location.reload())}
      >
        <LogOut />
        {t.signOut}
      </button>
    </Porch>
  );
}
