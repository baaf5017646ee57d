import { words } from "../../../platform/i18n/language";
import { SearchList } from "../../../platform/ui/SearchList";
import type { SeatRow } from "../../../protocol";
import { counts } from "../lobby/headcount";
import { OtherName } from "../names/OtherName";
import { SeatTag } from "./SeatTag";

const label = words("Gruplar", "Groups");

export function GroupRows({ groups, onPick }: { groups: SeatRow[]; onPick(group: SeatRow): void }) {
  return (
    <SearchList items={groups} label={label()} searchFrom={9}>
      {(group) => (
        <button type="button" class="search-row" onClick={() => onPick(group)}>
          <span class="desk-grow">
            {group.name} <OtherName of={group} />
          </span>{" "}
          <SeatTag seat={group.id} /> <span class="desk-tag">{counts().people(group.size)}</span>
        </button>
      )}
    </SearchList>
  );
}
