import { words } from "../../../platform/i18n/language";
import { inGroups } from "../../../platform/net/reading";
import { Action } from "../controls/Action";
import { GroupTools } from "../people/GroupTools";
import { LateArrivals } from "../people/LateArrivals";
import { LockToggle } from "../people/LockToggle";
import { namesOf } from "../people/namesOf";
import { inQuiz, occupied, people } from "../roster";
import { FEWEST_SEATS } from "../setup/limits";
import { OpenStage } from "../show/OpenStage";
import { useDesk } from "../useDesk";
import { headcount } from "./headcount";
import { InviteGuests } from "./InviteGuests";

const text = words(
  {
    nobody: "Sunum ekranını aç: QR kod orada. Gelenler burada görünür.",
    correct: (count: number) => `Beklenen grup sayısını ${count} yap`,
  },
  {
    nobody: "Open the stage screen, where the QR code is. Those who join appear here.",
    correct: (count) => `Set the groups expected to ${count}`,
  },
);

/** The first step of the checklist. */
export function Joining() {
  const t = text();
  const desk = useDesk();
  const { view } = desk;
  const ids = people(view).map((member) => member.id);
  const groups = inGroups(view) ? occupied(view).length : 0;

  return (
    <>
      <div>
        <p class="desk-headcount" role="status">
          {headcount(view)}
        </p>
        <p class="desk-hint">{namesOf(view, ids) || t.nobody}</p>
      </div>
      <div class="desk-buttons">
        <OpenStage />
        <InviteGuests />
      </div>
      {inGroups(view) && (
        <>
          <GroupTools />
          <LateArrivals />
        </>
      )}
      {!inQuiz(view) && groups >= FEWEST_SEATS && groups !== view.room?.expected_groups && (
        <Action
          label={t.correct(groups)}
          onClick={() => desk.send({ type: "set_seating", seating: "groups", expected_groups: groups })}
        />
      )}
      <LockToggle />
    </>
  );
}
