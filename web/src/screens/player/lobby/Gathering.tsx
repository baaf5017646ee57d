import { words } from "../../../platform/i18n/language";
import { byName } from "../../../platform/i18n/names";
import { inGroups } from "../../../platform/net/reading";
import { JoinQr } from "../Invitation";
import { Chips } from "../Mates";
import type { SeatedProps } from "../Seated";
import { Evening } from "../standings/Evening";
import "./Gathering.css";

const MOST_NAMED = 30;

const texts = words(
  { scan: "Katılmak için okut", code: "Oda kodu", here: (people: number) => `${people} kişi geldi` },
  {
    scan: "Scan to join",
    code: "Room code",
    here: (people) => (people === 1 ? "1 person is here" : `${people} people are here`),
  },
);

/** What a TV would show between games: the way in, who has come, and the evening so far. */
export function Gathering({ view, room }: SeatedProps) {
  const seats = Object.values(view.seats ?? {}).sort(byName);
  const names = seats.map(({ name, size }) => (inGroups(view) ? `${name} (${size})` : name));
  const rest = names.splice(MOST_NAMED).length;
  return (
    <div class="phone-stack phone-gathering">
      <div class="phone-way-in">
        <JoinQr room={room} />
        <p>
          <b>{texts().scan}</b>
          <span class="phone-label">{texts().code}</span>
          <span class="phone-way-in-code" translate={false}>
            {room.code}
          </span>
        </p>
      </div>
      <Chips label={texts().here(view.headcount ?? 0)} chips={rest ? [...names, `+${rest}`] : names} />
      {view.show?.game && <Evening game={view.show.game} view={view} />}
    </div>
  );
}
