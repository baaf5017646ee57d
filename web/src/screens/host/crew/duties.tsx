import { Check, HandHelping, KeyRound, Mic, X } from "lucide-preact";
import type { Duty } from "../../../protocol";
import { Badge } from "../account/Badge";
import { t } from "../locales";
import "./duties.css";

export const DUTY_ICONS = { owner: KeyRound, cohost: Mic, helper: HandHelping };

export function DutyBadge({ duty }: { duty: Duty }) {
  return <Badge icon={DUTY_ICONS[duty]} label={t(`duty.${duty}.name`)} tone={duty === "owner" && "lit"} />;
}

/** What a duty can and cannot do. */
export function Powers({ duty }: { duty: Duty }) {
  return (
    <ul class="crew-powers">
      {[...t.list(`duty.${duty}.can`), ...t.list(`duty.${duty}.cannot`)].map((line) => (
        <li key={line}>
          {t.list(`duty.${duty}.can`).includes(line) ? <Check class="can" size={18} /> : <X size={18} />}
          {line}
        </li>
      ))}
    </ul>
  );
}
