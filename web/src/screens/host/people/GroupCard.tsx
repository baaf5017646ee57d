import { Check, Ellipsis, ListChecks } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import type { MemberRow, SeatRow } from "../../../protocol";
import { counts } from "../lobby/headcount";
import { OtherName } from "../names/OtherName";
import { useDesk } from "../useDesk";
import { GroupSheet } from "./GroupSheet";
import { Marks } from "./Marks";
import { SeatTag } from "./SeatTag";
import type { Selection } from "./useSelection";

const text = words(
  { waiting: "Grupsuzlar", all: "Hepsini seç", edit: "Grubu düzenle" },
  { waiting: "Without a group", all: "Select all", edit: "Edit the group" },
);

interface Props {
  /** Null for those who have none. */
  group: SeatRow | null;
  members: MemberRow[];
  selection: Selection;
}

export function GroupCard({ group, members, selection: { chosen, toggle } }: Props) {
  const t = text();
  const desk = useDesk();
  const name = group?.name ?? t.waiting;
  return (
    <section class="desk-card desk-group" aria-label={name}>
      <div class="desk-group-head">
        <div class="desk-grow">
          <h2>{name}</h2>
          <span class="desk-tag">{counts().people(group?.size ?? members.length)}</span>{" "}
          {group && <OtherName of={group} />} {group && <SeatTag seat={group.id} />}
        </div>
        {members.length > 1 && (
          <button
            type="button"
            class="button quiet"
            aria-label={`${t.all}: ${name}`}
            onClick={() => toggle(members.map((member) => member.id))}
          >
            <ListChecks />
          </button>
        )}
        {group && (
          <button
            type="button"
            class="button quiet"
            aria-label={`${t.edit}: ${name}`}
            onClick={() => desk.open(<GroupSheet group={group} />)}
          >
            <Ellipsis />
          </button>
        )}
      </div>
      {members.length > 0 && (
        <ul class="desk-members">
          {members.map((member) => (
            <li key={member.id}>
              <button
                type="button"
                class="button"
                aria-pressed={chosen.has(member.id)}
                onClick={() => toggle([member.id])}
              >
                {chosen.has(member.id) && <Check size={14} strokeWidth={4} class="desk-chosen" />}
                {member.name}
                <Marks member={member} />
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
