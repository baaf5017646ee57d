import { Check, ListOrdered, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { MAX_NAME_LENGTH } from "../../../platform/i18n/names";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { hostPartIn } from "../hostPart";
import { DeskSheet } from "../overlays/DeskSheet";
import { MOST_GROUPS, seats } from "../roster";
import { useDesk } from "../useDesk";
import { pastedNames } from "./pastedNames";
import "./people.css";

const text = words(
  {
    title: "Listeden grup kur",
    names: "Grup isimleri",
    hint: "Her satıra bir isim yaz ya da virgülle ayır. Tablodan bir sütun ya da satır da yapıştırabilirsin.",
    preview: "Önizleme",
    table: (number: number) => `Masa ${number}`,
    number: (count: number) => `Numarala: Masa 1–${count}`,
    fates: {
      new: "",
      repeated: "listede tekrar",
      exists: "zaten var",
      too_long: `${MAX_NAME_LENGTH} karakteri aşıyor`,
      unfit: "harf ya da rakam yok",
    },
    tooMany: `Bir odada en fazla ${MOST_GROUPS} grup olabilir. Listeyi kısalt.`,
    make: (count: number) => `${count} grup kur`,
  },
  {
    title: "Make groups from a list",
    names: "Group names",
    hint: "One name a line, or commas between them. You can also paste a column or a row from a spreadsheet.",
    preview: "Preview",
    table: (number) => `Table ${number}`,
    number: (count) => `Number them: Table 1–${count}`,
    fates: {
      new: "",
      repeated: "repeated",
      exists: "already exists",
      too_long: `over ${MAX_NAME_LENGTH} characters`,
      unfit: "no letter or digit",
    },
    tooMany: `A room holds ${MOST_GROUPS} groups at most. Shorten the list.`,
    make: (count) => (count === 1 ? "Make 1 group" : `Make ${count} groups`),
  },
);

export function MakeGroupsSheet() {
  const t = text();
  const desk = useDesk();
  const { MakeGroupsNote } = hostPartIn(desk.view);
  const [pasted, setPasted] = useState("");
  const existing = seats(desk.view).map((seat) => seat.name);
  const preview = pastedNames(pasted, existing);
  const names = preview.filter(({ fate }) => fate === "new").map(({ name }) => name);
  const tooMany = existing.length + names.length > MOST_GROUPS;
  const expected = desk.view.room?.expected_groups ?? 0;
  const numberThem = () =>
    setPasted(Array.from({ length: expected }, (_, place) => t.table(place + 1)).join("\n"));

  const footer = (
    <Action
      kind="primary"
      label={t.make(names.length)}
      disabled={!names.length || tooMany}
      onClick={() => desk.closeAfter(desk.send({ type: "make_groups", names }))}
    />
  );
  return (
    <DeskSheet tall title={t.title} footer={footer}>
      {MakeGroupsNote && <MakeGroupsNote />}
      {!pasted && existing.length < expected && (
        <Action icon={ListOrdered} label={t.number(expected)} onClick={numberThem} />
      )}
      <label class="desk-labelled">
        {t.names}
        <textarea
          class="field desk-paste"
          rows={5}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      {tooMany ? <Warning>{t.tooMany}</Warning> : <p class="desk-hint">{t.hint}</p>}
      <ul class="desk-preview" aria-label={t.preview}>
        {preview.slice(0, 2 * MOST_GROUPS).map(({ name, fate }, place) => (
          <li key={place} class="desk-line" data-fate={fate}>
            {fate === "new" ? <Check size={18} /> : <X size={18} />}
            <span class="desk-grow">{name}</span> <span class="desk-tag">{t.fates[fate]}</span>
          </li>
        ))}
      </ul>
    </DeskSheet>
  );
}
