import { Lock } from "lucide-preact";
import type { Tier } from "../../../../protocol";
import { tierName } from "../../../../screens/site/tiers";
import { goTo } from "../../menus/places";
import { askToEnter } from "../entry";
import { t } from "../locales";
import "./Unlock.css";

/** Why a class or a hero is locked, and the way to it. */
export function Unlock({ needs }: { needs: Tier }) {
  const free = needs === "member";
  return (
    <div class="site-unlock">
      <Lock aria-hidden="true" />
      <p>{free ? t("unlock.member") : t("unlock.higher", { tier: tierName(needs) })}</p>
      <button
        type="button"
        class="button"
        onClick={() => (free ? askToEnter("register") : goTo("membership"))}
      >
        {free ? t("entry.register") : t("unlock.compare")}
      </button>
    </div>
  );
}
