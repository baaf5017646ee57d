import { ChevronDown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { DeckRole } from "../../../protocol";
import { RolePortrait } from "../art/RolePortrait";
import { RoleFacts } from "../help/RoleGuide";
import { roleSummary } from "../roles";
import { roleName } from "../terms";
import "./RoleTile.css";

interface Props {
  role: DeckRole;
  count: number;
  /** In place of its summary. */
  note?: string | false;
  children?: ComponentChildren;
}

/** A role, which unfolds to its rules. */
export function RoleTile({ role, count, note, children }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <div class={count ? "deck-role dealt" : "deck-role"}>
      <span class="deck-role-card" aria-hidden="true">
        <RolePortrait role={role} />
      </span>
      <button type="button" class="deck-role-words" aria-expanded={open} onClick={() => setOpen(!open)}>
        <strong>
          {roleName(role)} {!children && `×${count}`}
        </strong>
        <ChevronDown size={20} aria-hidden="true" />
        <span class="desk-hint">{note || roleSummary(role)}</span>
      </button>
      {children}
      {open && <RoleFacts role={role} />}
    </div>
  );
}
