import { useState } from "preact/hooks";
import type { AnyView } from "../../../platform/net/view";
import { Sheet } from "../../../platform/ui/Sheet";
import { FinishedGames } from "../../story/FinishedGames";
import { t } from "../locales";
import { Evening } from "./Evening";

/** The scoreboard that the moderator lays over the TV, on a phone. Each guest may close it. */
export function EveningSheet({ view }: { view: AnyView }) {
  const [open, setOpen] = useState(true);
  if (!open) return null;
  return (
    <Sheet title={t("eveningSheet.title")} tall onClose={() => setOpen(false)}>
      <div class="phone-stack">
        <Evening view={view} />
        <FinishedGames view={view} />
      </div>
    </Sheet>
  );
}
