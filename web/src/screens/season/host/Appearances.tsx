import type { OwnSeason, Regular } from "../../../protocol";
import { shortDay } from "../dates";
import { t } from "../locales";

const MOST_DAYS = 3;

export const dayOf = ({ evenings }: OwnSeason, room: string) =>
  shortDay(evenings.find((evening) => evening.room === room)?.at ?? 0);

/** A name, and when it came. */
export function Appearances({ season, regular }: { season: OwnSeason; regular: Regular }) {
  const { name, appearances } = regular;
  return (
    <span class="season-appearances">
      <bdi>{name}</bdi>{" "}
      <small>
        {appearances.length > MOST_DAYS
          ? t("list.evenings", { evenings: appearances.length })
          : appearances.map(({ room }) => dayOf(season, room)).join(", ")}
      </small>
    </span>
  );
}
