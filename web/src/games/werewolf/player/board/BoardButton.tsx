import { House } from "lucide-preact";
import { useState } from "preact/hooks";
import { Sheet } from "../../../../platform/ui/Sheet";
import { t } from "../locales";
import type { Seat } from "../seat";
import { Board } from "./Board";

/** The way to the board while a list fills the screen. */
export function BoardButton(seat: Seat) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button phone-board-button" onClick={() => setOpen(true)}>
        <House size={20} aria-hidden="true" />
        {t("boardButton.title")}
      </button>
      {open && (
        <Sheet title={t("boardButton.title")} onClose={() => setOpen(false)}>
          <Board {...seat} />
        </Sheet>
      )}
    </>
  );
}
