import { SearchList } from "../../../platform/ui/SearchList";
import type { SeatRow } from "../../../protocol";
import { t } from "../locales";
import { OtherName } from "../names/OtherName";
import { SeatTag } from "./SeatTag";

export function GroupRows({ groups, onPick }: { groups: SeatRow[]; onPick(group: SeatRow): void }) {
  return (
    <SearchList items={groups} label={t("groupRows.label")} searchFrom={9}>
      {(group) => (
        <button type="button" class="search-row" onClick={() => onPick(group)}>
          <span class="desk-grow">
            {group.name} <OtherName of={group} />
          </span>{" "}
          <SeatTag seat={group.id} />{" "}
          <span class="desk-tag">{t("counts.people", { count: group.size })}</span>
        </button>
      )}
    </SearchList>
  );
}
