import { Check, ListOrdered, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH, MOST_GROUPS } from "../../../platform/constants";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { hostPartIn } from "../hostPart";
import { t } from "../locales";
import { DeskSheet } from "../overlays/DeskSheet";
import { seats } from "../roster";
import { useDesk } from "../useDesk";
import { pastedNames } from "./pastedNames";
import "./MakeGroupsSheet.css";

export function MakeGroupsSheet() {
  const desk = useDesk();
  const { MakeGroupsNote } = hostPartIn(desk.view);
  const [pasted, setPasted] = useState("");
  const existing = seats(desk.view).map((seat) => seat.name);
  const preview = pastedNames(pasted, existing);
  const names = preview.filter(({ fate }) => fate === "new").map(({ name }) => name);
  const tooMany = existing.length + names.length > MOST_GROUPS;
  const expected = desk.view.room?.expected_groups ?? 0;
  const numberThem = () =>
    setPasted(
      Array.from({ length: expected }, (_, place) => t("makeGroupsSheet.table", { number: place + 1 })).join(
        "\n",
      ),
    );

  const footer = (
    <Action
      kind="primary"
      label={t("makeGroupsSheet.make", { count: names.length })}
      disabled={!names.length || tooMany}
      onClick={() => desk.closeAfter(desk.send({ type: "make_groups", names }))}
    />
  );
  return (
    <DeskSheet tall title={t("makeGroupsSheet.title")} footer={footer}>
      {MakeGroupsNote && <MakeGroupsNote />}
      {!pasted && existing.length < expected && (
        <Action
          icon={ListOrdered}
          label={t("makeGroupsSheet.number", { count: expected })}
          onClick={numberThem}
        />
      )}
      <label class="desk-labelled">
        {t("makeGroupsSheet.names")}
        <textarea
          class="field desk-paste"
          rows={5}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      {tooMany ? (
        <Warning>{t("makeGroupsSheet.tooMany", { mostGroups: MOST_GROUPS })}</Warning>
      ) : (
        <p class="desk-hint">{t("makeGroupsSheet.hint")}</p>
      )}
      <ul class="desk-preview" aria-label={t("makeGroupsSheet.preview")}>
        {preview.slice(0, 2 * MOST_GROUPS).map(({ name, fate }, place) => (
          <li key={place} class="desk-line" data-fate={fate}>
            {fate === "new" ? <Check size={18} /> : <X size={18} />}
            <span class="desk-grow">{name}</span>{" "}
            <span class="desk-tag">
              {t(`makeGroupsSheet.fates.${fate}`, { maxNameLength: MAX_NAME_LENGTH })}
            </span>
          </li>
        ))}
      </ul>
    </DeskSheet>
  );
}
