import { CircleHelp } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../lang/language";
import { Lazy } from "../ui/Lazy";
import { Sheet } from "../ui/Sheet";

const title = words("Yardım", "Help");
const loadHelp = () => import("./Help");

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
