import type { RoomInfo } from "../../../../protocol";
import { Crowd } from "../../../../screens/host/setup/Crowd";
import { MOST_SEATS } from "../../constants";
import { t } from "../locales";
import { useWerewolfDesk } from "../useWerewolfDesk";

const GROUPS_ADVISED_FROM = 50;

export function WerewolfCrowd() {
  const { capacity } = useWerewolfDesk().view.room as RoomInfo;
  const warning =
    capacity >= GROUPS_ADVISED_FROM &&
    (capacity > MOST_SEATS
      ? t("werewolfCrowd.tooMany", { mostSeats: MOST_SEATS })
      : t("werewolfCrowd.advice"));
  return (
    <Crowd
      seatings={{
        individual: [
          t("werewolfCrowd.seatings.individual.name"),
          t("werewolfCrowd.seatings.individual.hint"),
        ],
        groups: [t("werewolfCrowd.seatings.groups.name"), t("werewolfCrowd.seatings.groups.hint")],
      }}
      alsoUndone={t("rolesDropped")}
      individualWarning={warning}
    />
  );
}
