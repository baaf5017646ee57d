import { ThumbsDown, ThumbsUp } from "lucide-preact";
import { useState } from "preact/hooks";
import { AnimatedFigure } from "../../art/AnimatedFigure";
import { abilityIcon, markIcon } from "../../art/icons";
import { CELL } from "../../constants";
import type { Attack, Catalogue, HeroKind, TowerClass } from "../../protocol";
import * as texts from "../../texts";
import { t } from "../locales";
import { Entry } from "../parts/Entry";
import { Fact, Facts, Lines } from "../parts/Facts";
import { figureOf, nameOf } from "./Portrait";
import { branchesOf, pathsOf, type StepAt, Tracks } from "./Tracks";
import type { Member } from "./teams";
import "./Preview.css";

const figuresOf = ({ damage, ms, range }: Attack): [string, string][] => [
  [t("preview.damage"), t("preview.number", { value: damage })],
  [t("preview.rate"), t("preview.number", { value: 1000 / ms })],
  [t("preview.range"), t("preview.number", { value: range / CELL })],
];

function ClassTraits({ of, catalogue }: { of: TowerClass; catalogue: Catalogue }) {
  return (
    <>
      <p class="menus-trait">
        <ThumbsUp role="img" aria-label={t("preview.strength")} />
        {texts.classStrength(of.id)}
      </p>
      <p class="menus-trait">
        <ThumbsDown role="img" aria-label={t("preview.weakness")} />
        {texts.classWeakness(of.id)}
      </p>
      <Lines of={texts.describeEffects(of.effects, catalogue)} />
    </>
  );
}

function HeroTraits({ of, catalogue }: { of: HeroKind; catalogue: Catalogue }) {
  return (
    <>
      <Entry
        icon={markIcon("hero_point")}
        name={t("preview.passive", { name: texts.heroPassiveName(of.id) })}
      >
        <Lines of={texts.describeEffects(of.effects, catalogue)} />
      </Entry>
      <Entry icon={abilityIcon(of.id)} name={t("preview.ability", { name: texts.abilityName(of.id) })}>
        <Lines of={texts.describeAbility(of, catalogue)} />
      </Entry>
    </>
  );
}

/** All that a class or a hero is, and may become. */
export function Preview({ catalogue, member }: { catalogue: Catalogue; member: Member }) {
  const [step, setStep] = useState<StepAt | null>(null);
  const all: (TowerClass | HeroKind)[] = member.kind === "hero" ? catalogue.heroes : catalogue.classes;
  const kind = all.find(({ id }) => id === member.id);
  if (!kind) return null;
  const { attack } = kind;
  const tower = "paths" in kind;
  const tracks = tower ? pathsOf(kind) : branchesOf(kind);
  const steps = tracks.map((_, track) => (track === step?.track ? step.index + 1 : 0));

  return (
    <article class="menus-preview menus-paper">
      <header>
        <AnimatedFigure figure={figureOf(member, steps)} action="strike" class="menus-model" />
        <div>
          <h2>{nameOf(member)}</h2>
          <p class="menus-tags">
            {tower && <Fact icon={markIcon("gold")}>{t("preview.gold", { gold: kind.cost })}</Fact>}
            <Fact icon={markIcon(attack.type)}>{texts.damageTypeName(attack.type)}</Fact>
            <b class="muted">{attack.reach === "melee" ? t("preview.melee") : t("preview.ranged")}</b>
          </p>
        </div>
      </header>
      <p>{tower ? texts.classRole(kind.id) : texts.heroRole(kind.id)}</p>
      <Facts of={figuresOf(attack)} />
      {tower ? (
        <ClassTraits of={kind} catalogue={catalogue} />
      ) : (
        <HeroTraits of={kind} catalogue={catalogue} />
      )}
      <Tracks tracks={tracks} catalogue={catalogue} chosen={step} onChoose={setStep} />
    </article>
  );
}
