import { House } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../../platform/i18n/language";
import { Sheet } from "../../../../platform/ui/Sheet";
import type { Seat } from "../seat";
import { Board } from "./Board";

const title = words("Pano", "Board");

/** The way to the board while a list fills the screen. */
export function BoardButton(seat: Seat) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button phone-board-button" onClick={() => setOpen(true)}>
        <House size={20} aria-hidden="true" />
        {title()}
      </button>
      {open && (
        <Sheet title={title()} onClose={() => setOpen(false)}>
          <Board {...seat} />
        </Sheet>
      )}
    </>
  );
}
