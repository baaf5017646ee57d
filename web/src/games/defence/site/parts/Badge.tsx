import { Crown, Gem } from "lucide-preact";
import { tierName } from "../../../../screens/site/tiers";
import "./Badge.css";

/** A Master's gem or a King's crown, with the tier's name. Any other tier, or none, shows nothing. */
export function Badge({ tier }: { tier?: string | null }) {
  if (tier !== "master" && tier !== "king") return null;
  const Icon = tier === "king" ? Crown : Gem;
  return (
    <span class={`site-badge ${tier}`}>
      <Icon aria-hidden="true" />
      {tierName(tier)}
    </span>
  );
}
