import type { RoomInfo } from "../../../protocol";
import { t } from "../locales";
import { seats } from "../roster";
import type { Desk } from "../useDesk";

/** Asks first if it would unseat anyone. */
export function reseat(
  desk: Desk,
  seating: RoomInfo["seating"],
  expected_groups: number,
  alsoUndone: string,
): Promise<boolean> {
  const command = { type: "set_seating", seating, expected_groups } as const;
  if (seating === desk.view.room?.seating || !seats(desk.view).length) return desk.send(command);
  return desk.confirm({
    title: t("reseat.title"),
    body: `${t(`reseat.effects.${seating}`)} ${alsoUndone}`.trim(),
    verb: t("reseat.verb"),
    command,
  });
}
