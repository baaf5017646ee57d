import { DoorOpen, Lock } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import { Action } from "../controls/Action";
import { InviteGuests } from "../lobby/InviteGuests";
import { DeskSheet } from "../overlays/DeskSheet";
import { SettingToggle } from "../settings/SettingToggle";
import { CapacityStepper } from "../setup/CapacityStepper";
import { useDesk } from "../useDesk";
import { AddGuest } from "./AddGuest";
import { LockToggle } from "./LockToggle";

const text = words(
  { title: "Katılım", open: "Kapı açık", locked: "Kapı kilitli", full: "Oda dolu" },
  { title: "Joining", open: "Door open", locked: "Door locked", full: "Room full" },
);

/** Says whether a newcomer could get in, and opens what decides it. */
export function DoorButton() {
  const t = text();
  const desk = useDesk();
  const { room } = desk.view;
  const state = room?.locked ? "locked" : room?.full ? "full" : "open";
  const sheet = (
    <DeskSheet title={t.title}>
      <LockToggle />
      <SettingToggle setting="approve_names" />
      <CapacityStepper />
      <InviteGuests />
      <AddGuest />
    </DeskSheet>
  );
  return (
    <Action icon={state === "open" ? DoorOpen : Lock} label={t[state]} onClick={() => desk.open(sheet)} />
  );
}
