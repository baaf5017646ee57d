import { Check, Crown, Hourglass, Swords, UserMinus, WifiOff } from "lucide-preact";
import { seatColour } from "../../art/seats";
import type { SeatView } from "../../protocol";
import { nameOf, Portrait } from "../team/Portrait";
import type { Member } from "../team/teams";
import { t } from "./locales";
import "./SeatCard.css";

const ICONS = { fighting: Swords, away: WifiOff, ready: Check, preparing: Hourglass };

interface Props {
  seat: SeatView;
  /** It becomes their seat in the run. The first is the founder's. */
  place: number;
  own: boolean;
  playing: boolean;
  onMuster?(): void;
  onRemove?(): void;
}

export function SeatCard({ seat, place, own, playing, onMuster, onRemove }: Props) {
  const state = playing ? "fighting" : !seat.connected ? "away" : seat.ready ? "ready" : "preparing";
  const Icon = ICONS[state];
  const members: Member[] = [
    { kind: "hero", id: seat.hero },
    ...seat.classes.map((id) => ({ kind: "class" as const, id })),
  ];
  return (
    <li class="arena-seat menus-board" data-state={state} style={{ "--seat": seatColour(place) }}>
      <header>
        <span aria-hidden="true">{place + 1}</span>
        <h2>
          <bdi>{seat.name}</bdi> {own && <small>{t("seat.you")}</small>}
        </h2>
        {place === 0 && <Crown role="img" aria-label={t("seat.founder")} />}
      </header>
      <ul>
        {members.map((member) => (
          <li key={member.id} title={nameOf(member)}>
            <Portrait of={member} />
            <span class="visually-hidden">{nameOf(member)}</span>
          </li>
        ))}
      </ul>
      <footer>
        <p>
          <Icon aria-hidden="true" />
          {t(`seat.states.${state}`)}
        </p>
        {onMuster && (
          <button type="button" class="button" onClick={onMuster}>
            {t("team.change")}
          </button>
        )}
        {onRemove && (
          <button
            type="button"
            class="button quiet"
            aria-label={t("remove.action", { name: seat.name })}
            onClick={onRemove}
          >
            <UserMinus aria-hidden="true" />
          </button>
        )}
      </footer>
    </li>
  );
}
