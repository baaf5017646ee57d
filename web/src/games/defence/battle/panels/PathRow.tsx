import { Check, ChevronDown, Lock } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tierIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import type { Offer, Path, Tier, TowerView } from "../../protocol";
import { denialText, describeEffects, pathName, pathPlay, styleName, tierName } from "../../texts";
import { useHud } from "../hud";
import { t } from "../locales";
import { RepeatButton } from "../parts/Button";
import { Entry, figures, Key, Mark, Pips, Price, useAffordable } from "../parts/marks";
import type { KeyAction } from "../settings/keys";
import "./PathRow.css";

const LEGENDARY = 3;

/** Its height is fixed, so that its button stays under the finger from one tier to the next. */
export function PathRow({ tower, path, place }: { tower: TowerView; path: Path; place: number }) {
  const hud = useHud();
  const [open, setOpen] = useState(false);
  const [pointed, setPointed] = useState(false);
  const [bought = 0, offer] = [tower.tiers[place], tower.upgrades[place]];
  // Its owner sees the tier to buy next, and others the one that it has.
  const step = hud.owns(tower) ? Math.min(bought, LEGENDARY) : Math.max(0, bought - 1);
  const tier = path.tiers[step] as Tier;
  const name = pathName(tower.kind, path.id);
  const describe = (one: Tier) => describeEffects(one.effects, hud.catalogue).join(" · ");

  const next = tower.next_ranges[place];
  const range = hud.owns(tower) && (open || pointed) && next !== tower.attack.range ? next : null;
  useEffect(() => {
    if (!range) return;
    hud.previewRange.value = range;
    return () => {
      hud.previewRange.value = null;
    };
  }, [hud, range]);

  return (
    <div
      class="hud-path"
      data-locked={hud.owns(tower) ? !!offer?.denial : !bought}
      data-legendary={step === LEGENDARY}
    >
      <div
        class="hud-offer"
        onPointerEnter={() => setPointed(true)}
        onPointerLeave={() => setPointed(false)}
        onFocusIn={() => setPointed(true)}
        onFocusOut={() => setPointed(false)}
      >
        <button type="button" class="hud-tier" aria-expanded={open} onClick={() => setOpen(!open)}>
          <span class="hud-tier-picture">
            <Picture of={tierIcon(tower.kind, place, step)} />
            <Pips filled={bought} of={path.tiers.length} />
          </span>
          <span class="hud-tier-words">
            <small>
              {name} <ChevronDown size="1.1em" /> {step === LEGENDARY && <Legendary />}
            </small>{" "}
            <strong>{tierName(tower.kind, path.id, tier.id)}</strong>{" "}
            <span>{offer?.denial && hud.owns(tower) ? denialText(offer.denial) : describe(tier)}</span>
          </span>
        </button>
        {hud.owns(tower) && (
          <BuyButton label={t("tower.upgrade", { name })} offer={offer} onPress={() => hud.upgrade(place)}>
            <Key of={`path${place + 1}` as KeyAction} />
          </BuyButton>
        )}
      </div>
      {open && (
        <div class="hud-tiers">
          <p>
            <strong>{styleName(path.style)}.</strong> {pathPlay(tower.kind, path.id)}
          </p>
          {offer?.denial && <p class="hud-alarm">{denialText(offer.denial)}</p>}
          {path.tiers.map((one, at) => (
            <Entry
              key={one.id}
              icon={tierIcon(tower.kind, place, at)}
              name={tierName(tower.kind, path.id, one.id)}
            >
              {at < bought ? (
                <em>{t("tower.owned")}</em>
              ) : (
                <Price of={(at === bought && offer?.cost) || one.cost} />
              )}{" "}
              {at === LEGENDARY && <Legendary />}
              <br />
              {describe(one)}
            </Entry>
          ))}
        </div>
      )}
    </div>
  );
}

const Legendary = () => (
  <span class="hud-legendary">
    <Mark of="legendary" />
    {t("tower.legendary")}
  </span>
);

interface BuyProps {
  label: string;
  /** None, once there is nothing left to buy. */
  offer: Offer | null | undefined;
  onPress(): void;
  children?: ComponentChildren;
}

export function BuyButton({ label, offer, onPress, children }: BuyProps) {
  const affordable = useAffordable(offer?.cost ?? 0);
  const open = offer && !offer.denial;
  const why = open ? null : denialText(offer?.denial ?? "path_complete");
  return (
    <RepeatButton
      class="hud-buy lit"
      aria-label={label}
      aria-disabled={!open || !affordable}
      value={open ? figures(offer.cost) : ""}
      description={why ?? t("tower.cost", { cost: offer?.cost ?? 0 })}
      spends
      onPress={onPress}
    >
      {open ? <Mark of="gold" /> : offer ? <Lock size="1.2em" /> : <Check size="1.2em" />}
      {children}
    </RepeatButton>
  );
}
