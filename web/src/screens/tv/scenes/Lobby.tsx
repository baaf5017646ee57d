import { Lock, Users, WifiOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { byName } from "../../../platform/i18n/names";
import { inGroups } from "../../../platform/net/reading";
import type { AnyView } from "../../../platform/net/view";
import type { RoomCard, SeatRow } from "../../../protocol";
import { typedAddress } from "../frame/address";
import { isFull } from "../frame/fullRoom";
import { JoinQr } from "../frame/JoinQr";
import { t } from "../locales";
import type { Home, Mark } from "../roster/HomeTile";
import { Roster } from "../roster/Roster";
import "./Lobby.css";

function homeOf({ id, name, size }: SeatRow, absent: boolean, grouped: boolean): Home {
  const people = grouped ? t("lobby.people", { count: size }) : undefined;
  let mark: Mark | undefined;
  if (absent)
    mark = { icon: WifiOff, text: t("lobby.absent") + (grouped ? ` · ${size}` : ""), tone: "faint" };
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
  const seats = useMemo(() => Object.values(view.seats ?? {}).sort(byName), [view.seats]);
  const taken = seats.filter((seat) => seat.size > 0);
  const newcomer = useNewcomer(taken);
  const shut = view.room?.locked ? t("lobby.locked") : isFull(view) && t("fullRoom");
  const absent = new Set(view.absent);
  const grouped = inGroups(view);
  const headcount = view.headcount ?? 0;
  const greeting = newcomer ? t("lobby.welcome", { name: newcomer.name }) : !headcount && t("lobby.deserted");

  return (
    <div class="stage-scene stage-lobby">
      <section class="stage-invitation" aria-label={t("lobby.code")}>
        <h2 data-shut={Boolean(shut)}>
          {shut && <Lock size="0.9em" aria-hidden="true" />}
          {shut || t("lobby.scan")}
        </h2>
        {shut && <p>{t("lobby.ask")}</p>}
        <JoinQr room={room} />
        <p>{t("lobby.or")}</p>
        <p class="stage-invitation-address">{typedAddress(room)}</p>
        <p class="stage-invitation-code">
          {t("lobby.code")} <strong translate={false}>{room.code}</strong>
        </p>
      </section>
      <div class="stage-lobby-village">
        <div class="stage-lobby-title">
          {poster}
          <p class="stage-lobby-count">
            <Users size="1em" aria-hidden="true" />
            {grouped
              ? `${t("lobby.groups", { count: taken.length })} · ${t("lobby.people", { count: headcount })}`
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
