import type { Named } from "../../../../protocol";
import { t } from "../locales";
import type { WerewolfDesk } from "../useWerewolfDesk";

/** Opens the vote at once, unless the seat has already stood trial today. */
export function nominate(desk: WerewolfDesk, seat: Named, phase?: number): Promise<boolean> {
  const command = { type: "nominate", seat: seat.id } as const;
  if (!desk.view.tried?.includes(seat.id)) return desk.send(command, phase);
  return desk.confirm({
    title: t("nominate.title", { name: seat.name }),
    body: t("nominate.body"),
    verb: t("nominate.verb"),
    command,
  });
}
