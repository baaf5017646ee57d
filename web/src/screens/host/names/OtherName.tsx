import { EyeOff } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import type { Named } from "../../../protocol";
import { useDesk } from "../useDesk";

const hidden = words("perdede gizli", "hidden on the stage");

/** Beside a veiled name, its alias; beside an alias, the name. */
export function OtherName({ of }: { of: Named }) {
  const veiled = useDesk().roll.veiled?.[of.id];
  if (!veiled) return null;
  return (
    <span class="desk-tag desk-alias">
      <EyeOff size={16} role="img" aria-label={hidden()} />
      {of.name === veiled.alias ? veiled.name : veiled.alias}
    </span>
  );
}
