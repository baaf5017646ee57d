import { byName } from "../../../platform/i18n/names";
import { inGroups } from "../../../platform/net/reading";
import { JoinQr } from "../Invitation";
import { t } from "../locales";
import { Chips } from "../Mates";
import type { SeatedProps } from "../Seated";
import { Evening } from "../standings/Evening";
import "./Gathering.css";

const MOST_NAMED = 30;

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
          <b>{t("gathering.scan")}</b>
          <span class="phone-label">{t("gathering.code")}</span>
          <span class="phone-way-in-code" translate={false}>
            {room.code}
          </span>
        </p>
      </div>
      <Chips
        label={t("gathering.here", { people: view.headcount ?? 0 })}
        chips={rest ? [...names, `+${rest}`] : names}
      />
      {view.evening?.scored && <Evening view={view} />}
    </div>
  );
}
