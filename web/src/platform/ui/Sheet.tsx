import { X } from "lucide-preact";
import { type ComponentChildren, createPortal } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../locales";
import { useBackToClose } from "./history";
import "./Sheet.css";

const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex='0']";

interface Props {
  title: string;
  onClose(): void;
  /** Stays in view below the scrolling content: the place for a confirmation's buttons. */
  footer?: ComponentChildren;
  /** Keeps its full height whatever it holds, so that a list being searched does not jump. */
  tall?: boolean;
  children?: ComponentChildren;
}

/** The open sheets, lowest first. */
const layers: HTMLElement[] = [];

/**
 * A modal sheet, open for as long as it is rendered. Focus goes to a child marked `autofocus`, or else to
 * the sheet, and returns on closing. Sheets may stack. Safari 15.0 has no `<dialog>`, hence the handiwork.
 */
export function Sheet({ title, onClose, footer, tall, children }: Props) {
  const [layer] = useState(() => document.createElement("div"));
  const panel = useRef<HTMLDivElement>(null);
  const heading = useId();
  useBackToClose(onClose);

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    document.body.append(layer);
    layers.push(layer);
    (layer.querySelector<HTMLElement>("[autofocus]") ?? panel.current)?.focus();
    shutOutThePage();
    return () => {
      layers.splice(layers.indexOf(layer), 1);
      layer.remove();
      shutOutThePage();
      opener?.focus({ preventScroll: true });
    };
  }, [layer]);

  // On the document, because focus falls to the body when the focused child goes away.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.defaultPrevented || layers[layers.length - 1] !== layer) return;
      if (event.key === "Tab") keepFocusIn(layer, event);
      if (event.key !== "Escape") return;
      event.preventDefault();
      if (!event.repeat) onClose();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [layer, onClose]);

  return createPortal(
    <div class="sheet-layer">
      <div class="sheet-backdrop" aria-hidden="true" onClick={onClose} />
      <div
        ref={panel}
        class={tall ? "sheet tall" : "sheet"}
        role="dialog"
        aria-modal="true"
        aria-labelledby={heading}
        tabIndex={-1}
      >
        <div class="sheet-head">
          <h2 id={heading}>{title}</h2>
          <button type="button" class="button quiet" aria-label={t("sheet.close")} onClick={onClose}>
            <X aria-hidden="true" />
          </button>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard too */}
        <div class="sheet-body" tabIndex={0}>
          {children}
        </div>
        {footer && <div class="sheet-foot">{footer}</div>}
      </div>
    </div>,
    layer,
  );
}

/** Leaves only the top sheet to pointers and screen readers, or the whole page if there is none. */
function shutOutThePage(): void {
  const top = layers[layers.length - 1];
  document.documentElement.classList.toggle("sheet-open", top !== undefined);
  for (const part of document.body.children) {
    const shut = top !== undefined && part !== top;
    part.toggleAttribute("inert", shut);
    if (shut) part.setAttribute("aria-hidden", "true");
    else part.removeAttribute("aria-hidden");
  }
}

function keepFocusIn(layer: HTMLElement, event: KeyboardEvent): void {
  const stops = [...layer.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (stop) => !stop.matches(":disabled") && stop.getClientRects().length > 0,
  );
  if (event.shiftKey) stops.reverse();
  const place = stops.indexOf(document.activeElement as HTMLElement);
  if (place !== -1 && place !== stops.length - 1) return;
  event.preventDefault();
  stops[0]?.focus();
}
