import { Gift } from "lucide-preact";
import { Breakdown } from "../../standings/Breakdown";
import { useStandings } from "../../standings/useStandings";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { DeskSheet } from "../overlays/DeskSheet";
import { useDesk } from "../useDesk";
import { BonusSheet } from "./BonusSheet";

/** How one seat's total came about, for a table that asks. */
export function StandingSheet({ id }: { id: string }) {
  const desk = useDesk();
  const table = useStandings(desk.room.id, desk.view)?.value;
  const row = table?.rows.find((one) => one.id === id);
  if (!table || !row) return null;
  return (
    <DeskSheet title={row.name}>
      <Breakdown table={table} row={row} />
      {row.place && (
        <Action icon={Gift} label={t("bonus.open")} onClick={() => desk.open(<BonusSheet to={row} />)} />
      )}
    </DeskSheet>
  );
}
