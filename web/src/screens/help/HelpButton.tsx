import { CircleHelp } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../platform/i18n/language";
import { Lazy } from "../../platform/ui/Lazy";
import { Sheet } from "../../platform/ui/Sheet";

const title = words("Yardım", "Help");
const loadHelp = () => import("../../games/werewolf/help/Help");

/** Opens the help over the page. It is the same for every role. */
export function HelpButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button quiet" aria-label={title()} onClick={() => setOpen(true)}>
        <CircleHelp aria-hidden="true" />
      </button>
      {open && (
        <Sheet title={title()} tall onClose={() => setOpen(false)}>
          <Lazy load={loadHelp}>{({ Help }) => <Help />}</Lazy>
        </Sheet>
      )}
    </>
  );
}
