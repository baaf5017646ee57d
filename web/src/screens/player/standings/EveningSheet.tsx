import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { Sheet } from "../../../platform/ui/Sheet";
import { FinishedGames } from "../../story/FinishedGames";
import { Evening, type EveningProps } from "./Evening";

const title = words("Akşamın durumu", "The evening so far");

/** The scoreboard that the moderator lays over the TV, on a phone. Each guest may close it. */
export function EveningSheet(props: EveningProps) {
  const [open, setOpen] = useState(true);
  if (!open) return null;
  return (
    <Sheet title={title()} tall onClose={() => setOpen(false)}>
      <div class="phone-stack">
        <Evening {...props} />
        <FinishedGames view={props.view} />
      </div>
    </Sheet>
  );
}
