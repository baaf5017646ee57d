import { TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import "./Warning.css";

export function Warning({ grave, children }: { grave?: boolean; children: ComponentChildren }) {
  return (
    <p class={grave ? "desk-warning grave" : "desk-warning"}>
      <TriangleAlert size={20} />
      <span>{children}</span>
    </p>
  );
}
