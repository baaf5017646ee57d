/** Gives each open layer an entry in the browser's history, so that Back closes it instead of leaving the page. */

import { useLayoutEffect, useRef } from "preact/hooks";

/** How to close each open layer, lowest first. */
const layers: (() => void)[] = [];
/** How many entries lie between the page's own and the current one, which holds the number in its state. */
let depth = 0;
/** Whether a `history.go` of ours has yet to arrive. Nothing may be pushed meanwhile. */
let rewinding = false;
let departure: (() => void) | null = null;

const storedDepth = (): number => history.state?.layers ?? 0;

function reconcile(): void {
  if (rewinding) return;
  const wanted = departure ? 0 : layers.length;
  if (depth > wanted) {
    rewinding = true;
    history.go(wanted - depth);
  } else if (departure) {
    // A change of hash fires `popstate` at once.
    const leave = departure;
    departure = null;
    leave();
  } else {
    while (depth < wanted) {
      // Or closing the layer would scroll the page to where it was, whatever it shows by then.
      history.scrollRestoration = "manual";
      history.pushState({ layers: ++depth }, "");
    }
  }
}

/** Starts following Back and Forward. An entry whose layer has gone, as after a reload, is stepped over. */
export function followHistory(): void {
  addEventListener("popstate", () => {
    depth = storedDepth();
    const closing = rewinding ? [] : layers.slice(depth).reverse();
    rewinding = false;
    for (const close of closing) close();
    // Those that close have to be drawn away first.
    if (closing.length) setTimeout(reconcile);
    else reconcile();
  });
  // A page that the browser kept may come back with a layer still open.
  addEventListener("pageshow", reconcile);
  depth = storedDepth();
  reconcile();
}

/** Makes Back call `onClose` while this is the top layer. For whatever covers the page; `Sheet` has it already. */
export function useBackToClose(onClose: () => void, open = true): void {
  const latest = useRef(onClose);
  latest.current = onClose;
  useLayoutEffect(() => {
    if (!open) return;
    const close = () => latest.current();
    // After the whole render, so that a layer that replaces another takes over its entry.
    layers.push(close);
    queueMicrotask(reconcile);
    return () => {
      layers.splice(layers.indexOf(close), 1);
      queueMicrotask(reconcile);
    };
  }, [open]);
}

/** `location.assign` or `replace` from a layer, or just after one: it takes the layers' entries back first. */
export function navigate(url: string, how: "assign" | "replace" = "assign"): void {
  departure = () => location[how](url);
  reconcile();
}
