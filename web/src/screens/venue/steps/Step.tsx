import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import "./Step.css";

export function Step(props: { title: string; icon: LucideIcon; children: ComponentChildren }) {
  const { title, icon: Icon, children } = props;
  return (
    <section class="venue-step desk-stack" aria-label={title}>
      <h3 class="desk-line">
        <Icon size={22} />
        {title}
      </h3>
      {children}
    </section>
  );
}
