import {
  Ban,
  Crown,
  Gamepad2,
  Gem,
  HandHelping,
  KeySquare,
  MessageSquareOff,
  Mic,
  ShieldCheck,
} from "lucide-preact";
import type { UserRow } from "../../../protocol";
import { Badge } from "../../host/account/Badge";
import { tierName } from "../../site/tiers";
import { t } from "../locales";

const ICONS = { player: Gamepad2, crew: HandHelping, host: Mic, admin: ShieldCheck };

export function TierBadge({ tier }: Pick<UserRow, "tier">) {
  if (!tier || tier === "member") return null;
  return <Badge icon={tier === "king" ? Crown : Gem} label={tierName(tier)} tone="lit" />;
}

export function StandingBadges({ account }: { account: UserRow }) {
  const { standing, founder, disabled, tier, muted } = account;
  return (
    <>
      <Badge
        icon={ICONS[standing]}
        label={t(`standing.${standing}.name`)}
        tone={standing === "admin" && "lit"}
      />
      {founder && <Badge icon={KeySquare} label={t("standings.founder")} tone="lit" />}
      <TierBadge tier={tier} />
      {tier && muted && <Badge icon={MessageSquareOff} label={t("standings.muted")} tone="grave" />}
      {disabled && <Badge icon={Ban} label={t("standings.disabled")} tone="grave" />}
    </>
  );
}
