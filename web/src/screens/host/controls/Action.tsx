import type { LucideIcon } from "lucide-preact";
import { useState } from "preact/hooks";
// Every page of a host has an Action. So this one import brings the shared shapes to all of them.
import "../desk.css";

interface Props {
  label: string;
  /** Tells a screen reader which of several alike it is. */
  about?: string;
  icon?: LucideIcon;
  kind?: "primary" | "danger" | "quiet" | "stacked";
  disabled?: boolean;
  onClick(): unknown;
}

/** A button that takes no second tap until the room has answered the first. */
export function Action({ label, about, icon: Icon, kind, disabled, onClick }: Props) {
  const [busy, setBusy] = useState(false);
  const act = async () => {
    if (busy) return;
    setBusy(true);
    await onClick();
    setBusy(false);
  };
  return (
    <button type="button" class={`button ${kind ?? ""}`} disabled={disabled} aria-busy={busy} onClick={act}>
      {Icon && <Icon size="1.25em" />}
      {label}
      {about && <span class="visually-hidden">: {about}</span>}
    </button>
  );
}
