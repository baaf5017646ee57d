import { useState } from "preact/hooks";
import { Sheet } from "../../../platform/ui/Sheet";
import type { Standing, Standings } from "../../../protocol";
import { t } from "../../locales";
import { Breakdown } from "../../standings/Breakdown";
import { ruleOf } from "../../standings/scores";

export function BreakdownButton({ table, row }: { table: Standings; row: Standing }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setOpen(true)}>
        {t("breakdown.open")}
      </button>
      {open && (
        <Sheet title={row.name} onClose={() => setOpen(false)}>
          <Breakdown table={table} row={row} />
          <small class="muted">{ruleOf(table)}</small>
        </Sheet>
      )}
    </>
  );
}
