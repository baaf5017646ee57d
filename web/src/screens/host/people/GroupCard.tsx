import { Check, Ellipsis, ListChecks } from "lucide-preact";
import type { MemberRow, SeatRow } from "../../../protocol";
import { t } from "../locales";
import { OtherName } from "../names/OtherName";
import { useDesk } from "../useDesk";
import { GroupSheet } from "./GroupSheet";
import { Marks } from "./Marks";
import { SeatTag } from "./SeatTag";
import type { Selection } from "./useSelection";
import "./GroupCard.css";

interface Props {
  /** Null for those who have none. */
  group: SeatRow | null;
  members: MemberRow[];
  selection: Selection;
}

export function GroupCard({ group, members, selection: { chosen, toggle } }: Props) {
  const desk = useDesk();
  const name = group?.name ?? t("groupCard.waiting");
  return (
    <section class="desk-card desk-group" aria-label={name}>
      <div class="desk-group-head">
        <div class="desk-grow">
          <h2>{name}</h2>
          <span class="desk-tag">{t("counts.people", { count: group?.size ?? members.length })}</span>{" "}
          {group && <OtherName of={group} />} {group && <SeatTag seat={group.id} />}
        </div>
        {members.length > 1 && (
          <button
            type="button"
            class="button quiet"
            aria-label={`${t("groupCard.all")}: ${name}`}
            onClick={() => toggle(members.map((member) => member.id))}
          >
            <ListChecks />
          </button>
        )}
        {group && (
          <button
            type="button"
            class="button quiet"
            aria-label={`${t("groupCard.edit")}: ${name}`}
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
