import { ChevronsUp } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePeek } from "../../../../platform/ui/usePeek";
import { t } from "../locales";
import { useDelay } from "../useDelay";
import "./Hold.css";

/** Sliding the finger this far shows the end of a long secret, unless that would be too fast to read. */
const SLIDE_PX = 160;
const FASTEST_SLIDE = 4;
const KEY_STEP_PX: Record<string, number> = { ArrowDown: 80, ArrowUp: -80 };

/** A shorter press is a tap, by someone who has yet to learn to hold. */
const SHORTEST_HOLD_MS = 400;
const ADVICE_SHOWN_MS = 3000;

interface Props {
  label: string;
  icon: ComponentChildren;
  /** Draws the eye to a secret that has yet to be seen. */
  beckoning?: boolean;
  /** Called once the secret has been open long enough to be read. */
  onRead?(): void;
  /** In the page only while the button is held. */
  children: ComponentChildren;
}

export function Hold({ label, icon, beckoning, onRead, children }: Props) {
  const { open, handlers } = usePeek();
  const sheet = useRef<HTMLDivElement>(null);
  const press = useRef({ y: 0, at: 0 });
  const [tappedAt, setTappedAt] = useState<number | null>(null);
  const [hidden, setHidden] = useState(0);
  useLayoutEffect(() =>
    setHidden(sheet.current ? sheet.current.scrollHeight - sheet.current.clientHeight : 0),
  );
  useDelay(open, SHORTEST_HOLD_MS, onRead);
  useDelay(tappedAt, ADVICE_SHOWN_MS, () => setTappedAt(null));

  return (
    <>
      <button
        type="button"
        class="button holdable phone-hold"
        data-beckoning={beckoning}
        aria-expanded={open}
        {...handlers}
        onPointerDown={(event) => {
          press.current = { y: event.clientY, at: event.timeStamp };
          handlers.onPointerDown(event);
        }}
        onPointerUp={({ timeStamp }) => {
          setTappedAt(timeStamp - press.current.at < SHORTEST_HOLD_MS ? timeStamp : null);
          handlers.onPointerUp();
        }}
        onPointerMove={(event) => {
          const speed = Math.min(FASTEST_SLIDE, Math.max(1, hidden / SLIDE_PX));
          sheet.current?.scrollTo(0, (press.current.y - event.clientY) * speed);
        }}
        onKeyDown={(event) => {
          sheet.current?.scrollBy(0, KEY_STEP_PX[event.key] ?? 0);
          handlers.onKeyDown(event);
        }}
      >
        {icon}
        {label}
      </button>
      <div class="phone-secret-place" aria-live="polite">
        {!open && tappedAt !== null && <p class="phone-hold-advice">{t("hold.advice")}</p>}
        {open && (
          <div class="phone-secret">
            <div ref={sheet} class="phone-secret-sheet">
              {children}
            </div>
            <p class="phone-secret-more" aria-hidden="true">
              {hidden > 1 && (
                <>
                  <ChevronsUp size={18} /> {t("hold.more")}
                </>
              )}
            </p>
          </div>
        )}
      </div>
    </>
  );
}
