/**
 * Keeps the second tap of a double tap from a control that the first one brought up, moved or changed.
 * It goes by time and place, because iOS counts no clicks.
 */

/** How long a person needs to see what their tap did. */
const DOUBLE_TAP_MS = 500;
/** A change that comes this soon after a tap may be the server's answer to it. */
const SLOW_ANSWER_MS = 2000;
/** Less than any control's size, so that a grid of this pitch meets every neighbour. */
const NEAR_PX = 32;

const CONTROLS = "button, a, label, summary, input, select, textarea";
const STATES = ["aria-label", "aria-pressed", "aria-checked", "aria-expanded", "href"];

interface Tap {
  x: number;
  y: number;
  control: Element;
  /** The controls at and around the finger, as they were when it came down. */
  seen: Map<Element, { meaning: string; box: DOMRect }>;
  releasedAt: number;
  /** When what was under the finger first changed. */
  changedAt: number;
}

interface Press {
  pointer: number;
  tap: Tap;
  /** The tap of which this one is the second. */
  first: Tap | null;
  ignored: boolean;
}

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? (target.closest(CONTROLS) ?? target) : document.documentElement;

const controlAt = (x: number, y: number) => controlOf(document.elementFromPoint(x, y));

/** What a control says and the state that it shows. A backdrop, or any other element, has only its identity. */
function meaningOf(control: Element): string {
  if (!control.matches(CONTROLS)) return "";
  const input = control instanceof HTMLLabelElement ? control.control : control;
  return JSON.stringify([
    control.textContent,
    STATES.map((state) => control.getAttribute(state)),
    input?.matches(":checked, details[open] > summary"),
  ]);
}

function tapOf({ clientX: x, clientY: y, target }: PointerEvent): Tap {
  const control = controlOf(target);
  const grid = [-NEAR_PX, 0, NEAR_PX];
  const around = grid.flatMap((across) => grid.map((down) => controlAt(x + across, y + down)));
  const seen: Tap["seen"] = new Map();
  for (const one of new Set([control, ...around])) {
    seen.set(one, { meaning: meaningOf(one), box: one.getBoundingClientRect() });
  }
  return { x, y, control, seen, releasedAt: Infinity, changedAt: -Infinity };
}

function follows(first: Tap, { clientX, clientY, timeStamp }: PointerEvent): boolean {
  const near = Math.max(Math.abs(clientX - first.x), Math.abs(clientY - first.y)) <= NEAR_PX;
  const quick = timeStamp - Math.max(first.releasedAt, first.changedAt) < DOUBLE_TAP_MS;
  return near && quick && timeStamp - first.releasedAt < SLOW_ANSWER_MS;
}

/** Whether `control` was at this point, and meant the same, before the first tap. */
function wasThere(first: Tap, control: Element, { x, y }: Tap): boolean {
  const before = first.seen.get(control);
  if (before?.meaning !== meaningOf(control)) return false;
  if (control === first.control) return true;
  const { left, right, top, bottom } = before.box;
  return left <= x && x <= right && top <= y && y <= bottom && controlAt(first.x, first.y) !== control;
}

function noteFirstChange(tap: Tap): void {
  const observer = new MutationObserver(() => {
    if (wasThere(tap, controlAt(tap.x, tap.y), tap)) return;
    tap.changedAt = performance.now();
    observer.disconnect();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  setTimeout(() => observer.disconnect(), SLOW_ANSWER_MS);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Listens ahead of every control. */
function intercept<K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) {
  addEventListener(type, listener, { capture: true });
}

export function guardDoubleTaps(): void {
  let last: Tap | null = null;
  /** From a pointer's coming down until its click. A click with no press is a keyboard's or a screen reader's. */
  let press: Press | null = null;

  intercept("pointerdown", (event) => {
    const tap = tapOf(event);
    const first = last && follows(last, event) ? last : null;
    const ignored = first !== null && !wasThere(first, tap.control, tap);
    press = { pointer: event.pointerId, tap, first, ignored };
    // Holds start here. The default stays, so that the finger can still scroll.
    if (ignored) event.stopImmediatePropagation();
  });
  // Or the focus would move.
  intercept("mousedown", (event) => press?.ignored && swallow(event));
  intercept("pointerup", (event) => {
    if (press?.pointer !== event.pointerId) return;
    press.tap.releasedAt = event.timeStamp;
    if (press.ignored) return;
    last = press.tap;
    noteFirstChange(last);
  });
  intercept("click", (event) => {
    const ended = press;
    press = null;
    if (!ended?.first || event.timeStamp - ended.tap.releasedAt > DOUBLE_TAP_MS) return;
    // The answer to the first tap may have come while the finger was down.
    if (ended.ignored || !wasThere(ended.first, controlOf(event.target), ended.tap)) swallow(event);
  });
  for (const type of ["pointercancel", "keydown"] as const) {
    intercept(type, () => {
      press = null;
    });
  }
}

/** A held Enter repeats only on the control that it began on, and only while that means the same. */
export function guardHeldEnter(): void {
  let began: { control: Element; meaning: string } | null = null;
  intercept("keydown", (event) => {
    if (event.key !== "Enter") return;
    const control = controlOf(event.target);
    const meaning = meaningOf(control);
    if (!event.repeat) began = { control, meaning };
    else if (began?.control !== control || began.meaning !== meaning) swallow(event);
  });
}
