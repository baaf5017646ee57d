import { markupOf } from "./markup";
import "katex/dist/katex.min.css";
import "./typeset.css";

/** Fills the element with the formula. False if it cannot be shown. */
export function typeset(tex: string, into: HTMLElement): boolean {
  const markup = markupOf(tex);
  if (!markup) return false;
  // The pages' security policy refuses styles in markup, but not those that a script sets.
  into.innerHTML = markup.replace(/ style="/g, ' data-style="');
  for (const one of into.querySelectorAll<HTMLElement>("[data-style]"))
    one.style.cssText = one.dataset.style ?? "";
  return true;
}
