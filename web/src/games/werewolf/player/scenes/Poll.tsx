import { t as autopilot } from "../../autopilot/locales";
import { Chooser } from "../choosing/Chooser";
import { t } from "../locales";
import type { Seat } from "../seat";
import { NextTime } from "./Onlooker";

export function Poll(seat: Seat) {
  if (!seat.view.task) return <NextTime />;
  if (seat.phase.autopilot)
    return <Chooser {...seat} title={autopilot("poll.title")} hint={autopilot("poll.phone")} />;
  return (
    <Chooser
      {...seat}
      title={t("poll.title")}
      hint={seat.view.customs?.board_on_phones ? t("poll.onBoard") : t("poll.onTv")}
    />
  );
}
