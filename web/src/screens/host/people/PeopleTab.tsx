import { Ellipsis, Undo2 } from "lucide-preact";
import { byName } from "../../../platform/i18n/names";
import { inGroups } from "../../../platform/net/reading";
import { SearchList } from "../../../platform/ui/SearchList";
import type { MemberRow } from "../../../protocol";
import { CrewCard } from "../crew/CrewCard";
import { headcount } from "../lobby/headcount";
import { InviteGuests } from "../lobby/InviteGuests";
import { t } from "../locales";
import { PendingNames } from "../names/PendingNames";
import { AuditLog } from "../requests/AuditLog";
import { Requests } from "../requests/Requests";
import { isHelper, people } from "../roster";
import { useDesk } from "../useDesk";
import { AddGuest } from "./AddGuest";
import { DoorButton } from "./DoorButton";
import { GroupBoard } from "./GroupBoard";
import { GroupTools } from "./GroupTools";
import { LateArrivals } from "./LateArrivals";
import { Marks } from "./Marks";
import { PersonSheet } from "./PersonSheet";
import { SeatTag } from "./SeatTag";
import "./PeopleTab.css";

export function PeopleTab() {
  const { view } = useDesk();
  return (
    <>
      <div class="desk-line desk-wide">
        <h2 class="desk-grow desk-roll-call">{headcount(view)}</h2>
        {isHelper(view) ? <InviteGuests /> : <DoorButton />}
      </div>
      <Requests />
      <PendingNames />
      {isHelper(view) && <AddGuest />}
      {inGroups(view) ? (
        <>
          <div class="desk-stack desk-wide">
            <GroupTools />
            <LateArrivals />
          </div>
          <GroupBoard />
        </>
      ) : (
        <Individuals />
      )}
      {!isHelper(view) && (
        <div class="desk-stack">
          <AddGuest />
          <Kicked />
        </div>
      )}
      <CrewCard />
      <AuditLog />
    </>
  );
}

function Individuals() {
  return (
    <div class="desk-individuals desk-wide">
      <SearchList items={people(useDesk().roll)} label={t("peopleTab.people")} searchFrom={9}>
        {(member) => <Person member={member} />}
      </SearchList>
    </div>
  );
}

function Person({ member }: { member: MemberRow }) {
  const desk = useDesk();
  return (
    <button type="button" class="search-row" onClick={() => desk.open(<PersonSheet id={member.id} />)}>
      <span class="desk-grow">{member.name}</span> <Marks member={member} /> <SeatTag seat={member.seat} />
      <Ellipsis size={20} />
    </button>
  );
}

function Kicked() {
  const desk = useDesk();
  const kicked = Object.values(desk.view.members ?? {}).filter((member) => member.kicked);
  if (!kicked.length) return null;
  return (
    <section class="desk-card">
      <h2>{t("peopleTab.kicked")}</h2>
      <ul class="desk-rows">
        {kicked.sort(byName).map(({ id, name, alias }) => (
          <li key={id} class="desk-row">
            <span class="desk-grow">
              {name} <span class="desk-hint">{t("peopleTab.alias", { alias: alias ?? "" })}</span>
            </span>
            <button
              type="button"
              class="button"
              aria-label={`${t("peopleTab.undo")}: ${name}`}
              onClick={() => desk.send({ type: "readmit", member: id })}
            >
              <Undo2 size={18} />
              {t("peopleTab.undo")}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
