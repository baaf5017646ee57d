import { ChevronDown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import "./Fold.css";

/** An answer that stays out of the way until its question is tapped. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details class="desk-aside">
      <summary>
        {title}
        <ChevronDown size={20} />
      </summary>
      <div class="desk-stack">{children}</div>
    </details>
  );
}
