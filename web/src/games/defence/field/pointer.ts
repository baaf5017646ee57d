import type { Point } from "../art/maps/layout";
import type { Session } from "../run/session";
import { actOn, leads, onMap, pick, REACH, suggestedAt, walkTo } from "./input";
import { apart, cellOf, same, towards } from "./model/Floor";
import { turned } from "./model/orientation";
import { worldOf } from "./model/World";
import type { Camera } from "./stage/Camera";

/** The CSS pixels that a press may wander and still be a tap. */
const SLOP = 10;

/** Turns a mouse and fingers into taps, leading the hero, panning and zooming. Returns how to stop. */
export function listen(host: HTMLElement, session: Session, camera: Camera): () => void {
  const { pointed } = worldOf(session);
  const presses = new Map<number, Point>();
  let [start, onHero]: [Point, boolean] = [[0, 0], false];
  let gesture: "tap" | "lead" | "pan" = "tap";

  const inHost = (event: MouseEvent): Point => {
    const { left, top } = host.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const mapped = (at: Point) => turned(camera.unproject(at));
  const byFinger = (event: PointerEvent) => event.pointerType === "touch";
  const reach = (event: PointerEvent) => (byFinger(event) ? REACH.finger : REACH.mouse);

  function point(at: Point | null): void {
    const cell = at && cellOf(mapped(at));
    if (!same(cell, pointed.peek())) pointed.value = cell && onMap(session, cell) ? cell : null;
  }

  function down(event: PointerEvent): void {
    const at = inHost(event);
    session.cursor.value = null;
    if (event.button === 2) {
      if (session.tool.peek()) session.tool.value = null;
      else walkTo(session, mapped(at));
      return;
    }
    host.setPointerCapture(event.pointerId);
    presses.set(event.pointerId, at);
    gesture = presses.size > 1 || event.button ? "pan" : "tap";
    start = at;
    onHero = !session.tool.peek() && leads(session, pick(session, mapped(at), reach(event)));
  }

  function move(event: PointerEvent): void {
    const [at, before] = [inHost(event), presses.get(event.pointerId)];
    if (!byFinger(event)) {
      point(at);
      if (event.movementX || event.movementY) session.cursor.value = null;
      const tool = session.tool.peek();
      host.style.cursor = tool ? "crosshair" : pick(session, mapped(at), REACH.mouse) ? "pointer" : "";
    }
    if (!before) return;
    // A mouse that slides while it clicks still clicks, where there is nothing to pan.
    const drags = onHero || camera.zoomed || byFinger(event);
    if (gesture === "tap" && drags && apart(start, at) > SLOP) gesture = onHero ? "lead" : "pan";
    const other = [...presses].find(([id]) => id !== event.pointerId)?.[1];
    presses.set(event.pointerId, at);
    if (gesture === "lead") walkTo(session, mapped(at));
    else if (other)
      camera.zoomBy(apart(at, other) / Math.max(1, apart(before, other)), towards(before, other, 0.5));
    if (gesture === "pan")
      camera.panBy((at[0] - before[0]) / presses.size, (at[1] - before[1]) / presses.size);
  }

  function up(event: PointerEvent): void {
    if (!presses.delete(event.pointerId) || gesture !== "tap" || event.type === "pointercancel") return;
    const [at, tool] = [inHost(event), session.tool.peek()];
    const cell = cellOf(mapped(at));
    const previews = byFinger(event) && tool && tool.kind !== "walk" && onMap(session, cell);
    if (previews && !same(cell, pointed.peek()) && !suggestedAt(session, mapped(at))) point(at);
    else actOn(session, mapped(at), reach(event), event.shiftKey);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    camera.zoomBy(
      Math.exp(-event.deltaY * (event.deltaMode ? 0.04 : event.ctrlKey ? 0.01 : 0.0015)),
      inHost(event),
    );
  }

  const handlers = Object.entries({
    pointerdown: down,
    pointermove: move,
    pointerup: up,
    pointercancel: up,
    pointerleave: (event: PointerEvent) => byFinger(event) || point(null),
    contextmenu: (event: Event) => event.preventDefault(),
    wheel,
  }) as [string, EventListener][];
  for (const [type, handler] of handlers) host.addEventListener(type, handler, { passive: false });
  // A finger's preview belongs to the tool that it was made with.
  const forget = session.tool.subscribe(() => point(null));
  return () => {
    forget();
    for (const [type, handler] of handlers) host.removeEventListener(type, handler);
  };
}
