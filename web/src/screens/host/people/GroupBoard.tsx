import { ArrowRightLeft, Pencil, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { search } from "../../../platform/i18n/names";
import { Action } from "../controls/Action";
import { people, seats } from "../roster";
import { useDesk } from "../useDesk";
import { GroupCard } from "./GroupCard";
import { MoveSheet } from "./MoveSheet";
import { namesOf } from "./namesOf";
import { PersonSheet } from "./PersonSheet";
import { type Selection, useSelection } from "./useSelection";

const MOST_NAMED = 3;

const text = words(
  {
    search: "Kişi ya da grup ara",
    hint: "Taşımak ya da düzenlemek istediğin kişilere dokun.",
    none: "Böyle bir isim yok. Daha az harfle dene.",
    found: (count: number) => `Bulunan ${count} kişiyi seç`,
    chosen: (names: string) => `Seçili: ${names}`,
    move: "Taşı",
    seat: "Gruba al",
    edit: "Düzenle",
    clear: "Seçimi bırak",
  },
  {
    search: "Search people and groups",
    hint: "Tap the people you want to move or edit.",
    none: "No such name. Try fewer letters.",
    found: (count) => `Select the ${count} found`,
    chosen: (names) => `Selected: ${names}`,
    move: "Move",
    seat: "Place",
    edit: "Edit",
    clear: "Clear the selection",
  },
);

/** Everyone by group. A selection outlasts searches, to gather people from all over the hall, so it is always named. */
export function GroupBoard() {
  const t = text();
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
          aria-label={t.search}
          placeholder={t.search}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <p class="desk-selected" role="status">
          {selection.chosen.size > 0 && t.chosen(namesOf(roll, [...selection.chosen], MOST_NAMED))}
        </p>
        {selection.chosen.size > 0 ? <Chosen selection={selection} /> : <p class="desk-hint">{t.hint}</p>}
      </div>
      {typed && !cards.length && <p role="status">{t.none}</p>}
      {typed && found.length > 1 && (
        <Action label={t.found(found.length)} onClick={() => selection.toggle(found.map(({ id }) => id))} />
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
  const t = text();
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
        label={`${seated ? t.move : t.seat} (${members.length})`}
        onClick={() => desk.open(<MoveSheet members={members} onDone={clear} />)}
      />
      {only && <Action icon={Pencil} label={t.edit} onClick={() => edit(only)} />}
      <button type="button" class="button" aria-label={t.clear} onClick={clear}>
        <X />
      </button>
    </div>
  );
}
