import { Ban, Crown, HandHelping, Mic, ShieldCheck, Swords } from "lucide-preact";
import type { AccountRow } from "../../../protocol";
import { Badge } from "../../host/account/Badge";
import { t } from "../locales";

const ICONS = { player: Swords, crew: HandHelping, host: Mic, admin: ShieldCheck };

export function StandingBadges({ account }: { account: AccountRow }) {
  const { standing, founder, disabled } = account;
  return (
    <>
      <Badge
        icon={ICONS[standing]}
        label={t(`standing.${standing}.name`)}
        tone={standing === "admin" && "lit"}
      />
      {founder && <Badge icon={Crown} label={t("standings.founder")} tone="lit" />}
      {disabled && <Badge icon={Ban} label={t("standings.disabled")} tone="grave" />}
    </>
  );
}
