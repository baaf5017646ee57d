import { Lock, Users, WifiOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { byName } from "../../../platform/i18n/names";
import { inGroups } from "../../../platform/net/reading";
import type { AnyView } from "../../../platform/net/view";
import type { RoomCard, SeatRow } from "../../../protocol";
import { typedAddress } from "../frame/address";
import { fullRoom, isFull } from "../frame/fullRoom";
import { JoinQr } from "../frame/JoinQr";
import type { Home, Mark } from "../roster/HomeTile";
import { Roster } from "../roster/Roster";
import "./Lobby.css";

const texts = words(
  {
    scan: "Kameranla okut",
    or: "ya da bu adrese gir",
    code: "Oda kodu",
    locked: "Katılım kapalı",
    ask: "Giremediysen moderatöre söyle.",
    people: (count: number) => `${count} kişi`,
    groups: (count: number) => `${count} grup`,
    absent: "Bağlı değil",
    deserted: "Henüz kimse katılmadı.",
    welcome: (name: string) => `Hoş geldin, ${name}!`,
  },
  {
    scan: "Scan to join",
    or: "or go to",
    code: "Room code",
    locked: "Joining is closed",
    ask: "Can't get in? Tell the moderator.",
    people: (count) => (count === 1 ? "1 person" : `${count} people`),
    groups: (count) => (count === 1 ? "1 group" : `${count} groups`),
    absent: "Offline",
    deserted: "Nobody has joined yet.",
    welcome: (name) => `Welcome, ${name}!`,
  },
);

function homeOf({ id, name, size }: SeatRow, absent: boolean, grouped: boolean): Home {
  const people = grouped ? texts().people(size) : undefined;
  let mark: Mark | undefined;
  if (absent) mark = { icon: WifiOff, text: texts().absent + (grouped ? ` · ${size}` : ""), tone: "faint" };
  else if (people) mark = { icon: Users, text: people, tone: size ? "bright" : "faint" };
  return { id, name, alive: true, empty: absent || !size, mark };
}

/** The last seat to be taken since this TV was opened. */
function useNewcomer(taken: SeatRow[]): SeatRow | undefined {
  const seen = useRef<{ ids: Set<string>; last?: string } | null>(null);
  const last = taken.find(({ id }) => seen.current?.ids.has(id) === false)?.id ?? seen.current?.last;
  seen.current = { ids: new Set(taken.map(({ id }) => id)), last };
  return taken.find(({ id }) => id === last);
}

const GAME_TITLE = (
  <h1 lang="tr">
    <span>Vampir</span> Köylü
  </h1>
);

interface Props {
  view: AnyView;
  room: RoomCard;
  /** What is about to be played, with the screen's headline in it. */
  poster?: ComponentChildren;
}

export function Lobby({ view, room, poster = GAME_TITLE }: Props) {
  const say = texts();
  const seats = useMemo(() => Object.values(view.seats ?? {}).sort(byName), [view.seats]);
  const taken = seats.filter((seat) => seat.size > 0);
  const newcomer = useNewcomer(taken);
  const shut = view.room?.locked ? say.locked : isFull(view) && fullRoom();
  const absent = new Set(view.absent);
  const grouped = inGroups(view);
  const headcount = view.headcount ?? 0;
  const greeting = newcomer ? say.welcome(newcomer.name) : !headcount && say.deserted;

  return (
    <div class="stage-scene stage-lobby">
      <section class="stage-invitation" aria-label={say.code}>
        <h2 data-shut={Boolean(shut)}>
          {shut && <Lock size="0.9em" aria-hidden="true" />}
          {shut || say.scan}
        </h2>
        {shut && <p>{say.ask}</p>}
        <JoinQr room={room} />
        <p>{say.or}</p>
        <p class="stage-invitation-address">{typedAddress(room)}</p>
        <p class="stage-invitation-code">
          {say.code} <strong translate={false}>{room.code}</strong>
        </p>
      </section>
      <div class="stage-lobby-village">
        <div class="stage-lobby-title">
          {poster}
          <p class="stage-lobby-count">
            <Users size="1em" aria-hidden="true" />
            {grouped
              ? `${say.groups(taken.length)} · ${say.people(headcount)}`
              : `${headcount}/${view.room?.capacity}`}
          </p>
          <p key={greeting} class="stage-lobby-greeting stage-one-line">
            {greeting}
          </p>
        </div>
        <Roster across={5} homes={seats.map((seat) => homeOf(seat, absent.has(seat.id), grouped))} />
      </div>
    </div>
  );
}
