import { Footprints } from "lucide-preact";
import { heroFigure } from "../../art/heroes";
import { abilityIcon, talentIcon } from "../../art/icons";
import {
  abilityName,
  describeAbility,
  describeEffects,
  heroName,
  heroPassiveName,
  heroRole,
  talentName,
} from "../../texts";
import { Experience } from "../bars/HeroButtons";
import { useHud } from "../hud";
import { t } from "../locales";
import { Button } from "../parts/Button";
import { Entry, Key, Mark } from "../parts/marks";
import { Portrait } from "../parts/Portrait";
import { Owner } from "../together/Seat";
import { Figures, Meters, PriorityButton } from "./Attack";
import { Lines, Panel } from "./Panel";

export function HeroPanel({ id }: { id: number }) {
  const hud = useHud();
  const hero = hud.state.heroes.value[id];
  const kind = hud.catalogue.heroes.find(({ id }) => id === hero?.kind);
  if (!hero || !kind) return null;
  const openTalents = () => {
    hud.sheet.value = "talents";
  };
  return (
    <Panel
      title={heroName(kind.id)}
      picture={<Portrait of={heroFigure(kind.id, hero.talents)} alive />}
      summary={<Figures attack={hero.attack} />}
      footer={
        !hud.owns(hero) ? (
          <Owner of={hero} thing="hero" />
        ) : (
          <>
            <PriorityButton priority={hero.priority} />
            <Button class="stacked" onPress={() => hud.show({ tool: { kind: "walk" } })}>
              <Footprints size="1.2em" /> {t("hero.walk")}
            </Button>
            <Button class={hero.points ? "stacked lit" : "stacked"} onPress={openTalents}>
              {t("talents.title")}{" "}
              <span class="hud-price">
                <Mark of="hero_point" />
                {hero.points}
              </span>
              <Key of="talents" />
            </Button>
          </>
        )
      }
    >
      <p class="hud-meter">
        <b>{t("hero.level", { level: hero.level })}</b> {id === hud.state.me.value?.hero && <Experience />}
      </p>
      <Meters />
      <Entry icon={abilityIcon(kind.id)} name={abilityName(kind.id)}>
        <br />
        {describeAbility(kind, hud.catalogue).join(" · ")}
      </Entry>
      <h3>{heroPassiveName(kind.id)}</h3>
      <Lines of={describeEffects(kind.effects, hud.catalogue)} />
      {kind.branches.flatMap(({ id, nodes }, branch) =>
        nodes.slice(0, hero.talents[branch]).map((node, step) => (
          <Entry
            key={id + node.id}
            icon={talentIcon(kind.id, branch, step)}
            name={talentName(kind.id, id, node.id)}
          >
            <br />
            {describeEffects(node.effects, hud.catalogue).join(" · ")}
          </Entry>
        )),
      )}
      <p>
        <em>{heroRole(kind.id)}</em>
      </p>
    </Panel>
  );
}
