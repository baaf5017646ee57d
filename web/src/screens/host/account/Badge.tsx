import type { LucideIcon } from "lucide-preact";
import "./Badge.css";

interface Props {
  icon: LucideIcon;
  label: string;
  tone?: "lit" | "grave" | false;
}

export function Badge({ icon: Icon, label, tone }: Props) {
  return (
    <span class={`desk-badge ${tone || ""}`}>
      <Icon size={15} />
      {label}
    </span>
  );
}
