import { useComputed } from "@preact/signals";
import { Backpack } from "lucide-preact";
import { heroFigure } from "../../art/heroes";
import { abilityIcon, powerIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import type { HeroView } from "../../protocol";
import { abilityName, heroName } from "../../texts";
import { useHud } from "../hud";
import { t } from "../locales";
import { Button } from "../parts/Button";
import { Gauge, Key } from "../parts/marks";
import { Portrait } from "../parts/Portrait";
import "./HeroButtons.css";

export function HeroButtons() {
  const hud = useHud();
  const hero = hud.state.hero.value;
  const open = useComputed(() => {
    const selection = hud.selection.value;
    return selection?.kind === "hero" && selection.id === hud.state.me.value?.hero;
  }).value;
  const steering = hud.state.steering.value;
  if (!hero) return null;
  const { kind, level, points } = hero;
  return (
    <div class="hud-hero">
      <Button
        class="hud-face"
        label={t("hero.button", { name: heroName(kind), level, points })}
        aria-expanded={open}
        onPress={() => hud.toggleHero()}
      >
        <Portrait of={heroFigure(kind, hero.talents)} bust />
        <small aria-hidden="true">{level}</small>
        <Experience />
        {points > 0 && steering && (
          <b aria-hidden="true" class="hud-badge">
            +{points}
          </b>
        )}
        <Key of="hero" />
      </Button>
      {steering && <Ability hero={hero} />}
      <Bag />
    </div>
  );
}

export const Experience = () => <Gauge share={useHud().state.experience.value / 100} />;

function Ability({ hero }: { hero: HeroView }) {
  const hud = useHud();
  const seconds = hud.cooldown.value;
  return (
    <Button
      class="hud-ability"
      label={t("hero.ability", { name: abilityName(hero.kind), seconds })}
      data-ready={!seconds}
      onPress={() => hud.order({ type: "use_ability" })}
    >
      <Picture of={abilityIcon(hero.kind)} />
      {seconds > 0 && (
        <b aria-hidden="true" style={{ "--left": `${(seconds * 1000) / hero.ability_ticks}%` }}>
          {seconds}
        </b>
      )}
      <Key of="ability" />
    </Button>
  );
}

function Bag() {
  const hud = useHud();
  const powers = Object.entries(hud.state.me.value?.bag ?? {});
  const count = powers.reduce((sum, [, held]) => sum + held, 0);
  return (
    <Button
      class="hud-bag"
      label={t("bag.button", { count })}
      aria-expanded={hud.drawer.value === "bag"}
      onPress={() => hud.toggleDrawer("bag")}
    >
      {powers[0] ? <Picture of={powerIcon(powers[0][0])} /> : <Backpack size="1.4em" />}
      {count > 0 && (
        <b aria-hidden="true" class="hud-badge">
          {count}
        </b>
      )}
      <Key of="bag" />
    </Button>
  );
}
