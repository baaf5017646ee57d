import { Check, Crown, Footprints, Gem, Shield } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Tier } from "../../../../protocol";
import { reaches, tierName } from "../../../../screens/site/tiers";
import { Lines } from "../../menus/parts/Facts";
import type { MenuProps } from "../../menus/profile";
import { nameOf, Portrait } from "../../menus/team/Portrait";
import { t } from "../locales";
import { memberOf } from "../parts/Avatar";

const ICONS = { guest: Footprints, member: Shield, master: Gem, king: Crown };

/** A tier, with those whom it adds to the one below. */
export function TierCard(props: MenuProps & { tier: Tier; own: boolean; children: ComponentChildren }) {
  const { catalogue, profile, tier, own, children } = props;
  const Icon = ICONS[tier];
  const count = (all: { id: string }[]) =>
    all.filter(({ id }) => reaches(tier, profile.needs[id] ?? "guest")).length;
  const added = [...catalogue.classes, ...catalogue.heroes].filter(({ id }) => profile.needs[id] === tier);
  return (
    <section class={`site-tier menus-paper ${tier}`}>
      <header>
        <h2>
          <Icon aria-hidden="true" />
          {tierName(tier)}
        </h2>
        <p>
          {t("membership.counts", { classes: count(catalogue.classes), heroes: count(catalogue.heroes) })}
        </p>
      </header>
      <p class="muted">{tier === "guest" ? t("membership.first") : t("membership.added")}</p>
      <ul class="site-figures">
        {added.map(({ id }) => (
          <li key={id}>
            <Portrait of={memberOf(id)} />
            {nameOf(memberOf(id))}
          </li>
        ))}
      </ul>
      <Lines of={t.list(`membership.perks.${tier}`)} />
      {own && (
        <p class="site-own">
          <Check aria-hidden="true" />
          {t("membership.yours")}
        </p>
      )}
      {children}
    </section>
  );
}
