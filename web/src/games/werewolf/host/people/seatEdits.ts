import type { Named } from "../../../../protocol";
import { t } from "../locales";
import type { WerewolfDesk } from "../useWerewolfDesk";

export const reveal = (desk: WerewolfDesk, seat: Named) =>
  desk.confirm({
    title: t("seatEdits.reveal.title", { name: seat.name }),
    body: t("seatEdits.reveal.body"),
    verb: t("seatEdits.reveal.verb"),
    command: { type: "reveal", seat: seat.id },
  });

export const removeSeat = (desk: WerewolfDesk, seat: Named) =>
  desk.confirm({
    title: t("seatEdits.remove.title", { name: seat.name }),
    body: t("seatEdits.remove.body"),
    verb: t("seatEdits.remove.verb"),
    danger: true,
    command: { type: "remove_seat", seat: seat.id },
  });
