import { useLayoutEffect, useRef } from "preact/hooks";
import "./fit.css";

const HALVINGS = 5;

/**
 * Finds the largest type in which no `.fit-text` under the ref overflows, and sets `--fit` there:
 * 0 for the smallest size that its CSS allows, 1 for the largest. `content` is whatever changes with the text.
 * If even the smallest overflows, `data-fit` is "spills". While it measures, `data-fitting` is set.
 */
export function useFit<T extends HTMLElement>(content: unknown) {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const root = ref.current;
    if (!root) return;
    const refit = () => {
      root.toggleAttribute("data-fitting", true);
      fit(root);
      root.toggleAttribute("data-fitting", false);
    };
    refit();
    const watcher = new ResizeObserver(refit);
    watcher.observe(root);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      watcher.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [content]);
  return ref;
}

function fit(root: HTMLElement): void {
  const boxes = Array.from(root.querySelectorAll(".fit-text"));
  const fits = (size: number) => {
    root.style.setProperty("--fit", String(size));
    return boxes.every((box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth);
  };
  // Words are cut only if one is too long even in the smallest type.
  root.dataset.fit = "whole";
  if (fits(1)) return;
  if (!fits(0)) root.dataset.fit = "cut";
  if (!fits(0)) {
    root.dataset.fit = "spills";
    return;
  }
  let size = 0;
  for (let step = 1; step <= HALVINGS; step++) if (fits(size + 2 ** -step)) size += 2 ** -step;
  fits(size);
}
