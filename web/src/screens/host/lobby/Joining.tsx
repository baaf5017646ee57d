import { inGroups } from "../../../platform/net/reading";
import { hostPartIn } from "../hostPart";
import { t } from "../locales";
import { GroupTools } from "../people/GroupTools";
import { LateArrivals } from "../people/LateArrivals";
import { LockToggle } from "../people/LockToggle";
import { namesOf } from "../people/namesOf";
import { OpenStage } from "../presentation/OpenStage";
import { people } from "../roster";
import { useDesk } from "../useDesk";
import { headcount } from "./headcount";
import { InviteGuests } from "./InviteGuests";
import "./Joining.css";

/** The first step of the checklist. */
export function Joining() {
  const desk = useDesk();
  const { view } = desk;
  const ids = people(view).map((member) => member.id);
  const { JoiningTools } = hostPartIn(view);

  return (
    <>
      <div>
        <p class="desk-headcount" role="status">
          {headcount(view)}
        </p>
        <p class="desk-hint">{namesOf(view, ids) || t("joining.nobody")}</p>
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
      {JoiningTools && <JoiningTools />}
      <LockToggle />
    </>
  );
}
