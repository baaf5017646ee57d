import { ArrowRightLeft, Pencil, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { search } from "../../../platform/i18n/names";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { people, seats } from "../roster";
import { useDesk } from "../useDesk";
import { GroupCard } from "./GroupCard";
import { MoveSheet } from "./MoveSheet";
import { namesOf } from "./namesOf";
import { PersonSheet } from "./PersonSheet";
import { type Selection, useSelection } from "./useSelection";
import "./GroupBoard.css";

const MOST_NAMED = 3;

/** Everyone by group. A selection outlasts searches, to gather people from all over the hall, so it is always named. */
export function GroupBoard() {
  const { roll } = useDesk();
  const [typed, setTyped] = useState("");
  const selection = useSelection();

  const everyone = people(roll);
  const named = new Set(search([...everyone, ...seats(roll)], typed).map(({ id }) => id));
  const found = everyone.filter(({ id, seat }) => named.has(id) || (seat && named.has(seat)));
  const cards = [null, ...seats(roll)]
    .map((group) => ({ group, members: found.filter(({ seat }) => seat === (group?.id ?? null)) }))
    .filter(({ group, members }) => members.length > 0 || (group && named.has(group.id)));

  return (
    <div class="desk-stack desk-wide">
      <div class="desk-finder">
        <input
          class="field"
          type="search"
          autocomplete="off"
          aria-label={t("groupBoard.search")}
          placeholder={t("groupBoard.search")}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <p class="desk-selected" role="status">
          {selection.chosen.size > 0 &&
            t("groupBoard.chosen", { names: namesOf(roll, [...selection.chosen], MOST_NAMED) })}
        </p>
        {selection.chosen.size > 0 ? (
          <Chosen selection={selection} />
        ) : (
          <p class="desk-hint">{t("groupBoard.hint")}</p>
        )}
      </div>
      {typed && !cards.length && <p role="status">{t("groupBoard.none")}</p>}
      {typed && found.length > 1 && (
        <Action
          label={t("groupBoard.found", { count: found.length })}
          onClick={() => selection.toggle(found.map(({ id }) => id))}
        />
      )}
      <div class="desk-groups">
        {cards.map(({ group, members }) => (
          <GroupCard key={group?.id ?? ""} group={group} members={members} selection={selection} />
        ))}
      </div>
    </div>
  );
}

function Chosen({ selection: { chosen, clear } }: { selection: Selection }) {
  const desk = useDesk();
  const members = [...chosen];
  const only = members.length === 1 && members[0];
  const seated = members.some((id) => desk.view.members?.[id]?.seat);
  const edit = (id: string) => {
    clear();
    desk.open(<PersonSheet id={id} />);
  };
  return (
    <div class="desk-selection">
      <Action
        kind="primary"
        icon={ArrowRightLeft}
        label={`${seated ? t("groupBoard.move") : t("groupBoard.seat")} (${members.length})`}
        onClick={() => desk.open(<MoveSheet members={members} onDone={clear} />)}
      />
      {only && <Action icon={Pencil} label={t("groupBoard.edit")} onClick={() => edit(only)} />}
      <button type="button" class="button" aria-label={t("groupBoard.clear")} onClick={clear}>
        <X />
      </button>
    </div>
  );
}
