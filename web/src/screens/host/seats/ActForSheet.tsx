import { SearchList } from "../../../platform/ui/SearchList";
import { hostPartIn } from "../hostPart";
import { t } from "../locales";
import { DeskSheet } from "../overlays/DeskSheet";
import { Peek } from "../overlays/Peek";
import { Marks } from "../people/Marks";
import { isAwaited, mayActFor, people } from "../roster";
import { useDesk } from "../useDesk";

/** Those who are awaited, in one group or in all. While that is a secret, the game says whom to list. */
export function ActForSheet({ group }: { group?: string }) {
  const desk = useDesk();
  const { view } = desk;
  const secret = hostPartIn(view).secretWait?.(view);
  const helpable = people(view).filter(({ id, seat }) => mayActFor(view, id) && (!group || seat === group));
  const awaited = helpable.filter(({ id }) => isAwaited(view, id));
  const listed = secret ? helpable.filter(({ seat }) => secret.seats.includes(seat ?? "")) : awaited;
  return (
    <DeskSheet tall title={t("actForSheet.title")}>
      {secret && (
        <Peek label={t("actForSheet.see")}>
          {awaited.map(({ name }) => name).join(", ") || t("actForSheet.none")}
        </Peek>
      )}
      {!listed.length && <p>{t("actForSheet.none")}</p>}
      <SearchList items={listed} label={secret ? secret.label : t("actForSheet.list")} searchFrom={9}>
        {(member) => (
          <button type="button" class="search-row" onClick={() => desk.actFor(member.id)}>
            <span class="desk-grow">{member.name}</span> <Marks member={member} />
          </button>
        )}
      </SearchList>
    </DeskSheet>
  );
}
