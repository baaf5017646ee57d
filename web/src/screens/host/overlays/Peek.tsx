import { Eye } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { usePeek } from "../../../platform/ui/usePeek";
import { t } from "../locales";
import "./Peek.css";

/** A secret that lies over the page while its button is held, and is otherwise not in the page at all. */
export function Peek({ label, children }: { label: string; children: ComponentChildren }) {
  const { open, handlers } = usePeek();
  return (
    <div class="desk-peek">
      <button type="button" class="button holdable" aria-expanded={open} {...handlers}>
        <Eye size="1.25em" />
        <span>
          {label} <small class="desk-hint">({t("peek.hold")})</small>
        </span>
      </button>
      <div aria-live="polite">{open && <div class="desk-secret">{children}</div>}</div>
    </div>
  );
}
