import { DoorOpen, Lock } from "lucide-preact";
import { Action } from "../controls/Action";
import { InviteGuests } from "../lobby/InviteGuests";
import { t } from "../locales";
import { DeskSheet } from "../overlays/DeskSheet";
import { SettingToggle } from "../settings/SettingToggle";
import { CapacityStepper } from "../setup/CapacityStepper";
import { useDesk } from "../useDesk";
import { AddGuest } from "./AddGuest";
import { LockToggle } from "./LockToggle";

/** Says whether a newcomer could get in, and opens what decides it. */
export function DoorButton() {
  const desk = useDesk();
  const { room } = desk.view;
  const state = room?.locked ? "locked" : room?.full ? "full" : "open";
  const sheet = (
    <DeskSheet title={t("doorButton.title")}>
      <LockToggle />
      <SettingToggle setting="approve_names" />
      <CapacityStepper />
      <InviteGuests />
      <AddGuest />
    </DeskSheet>
  );
  return (
    <Action
      icon={state === "open" ? DoorOpen : Lock}
      label={t(`doorButton.${state}`)}
      onClick={() => desk.open(sheet)}
    />
  );
}
