import { EyeOff } from "lucide-preact";
import type { Named } from "../../../protocol";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import "./OtherName.css";

/** Beside a veiled name, its alias; beside an alias, the name. */
export function OtherName({ of }: { of: Named }) {
  const veiled = useDesk().roll.veiled?.[of.id];
  if (!veiled) return null;
  return (
    <span class="desk-tag desk-alias">
      <EyeOff size={16} role="img" aria-label={t("otherName.hidden")} />
      {of.name === veiled.alias ? veiled.name : veiled.alias}
    </span>
  );
}
