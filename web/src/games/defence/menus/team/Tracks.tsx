import type { Drawing } from "../../../../platform/art/paper";
import { markIcon, styleIcon, talentIcon, tierIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import { NODE_COSTS } from "../../constants";
import type { Catalogue, Effect, HeroKind, TowerClass } from "../../protocol";
import {
  branchName,
  describeEffects,
  pathName,
  pathPlay,
  styleName,
  talentName,
  tierName,
} from "../../texts";
import { t } from "../locales";
import { Fact } from "../parts/Facts";
import "./Tracks.css";

/** A class's path, or a hero's branch. */
interface Track {
  name: string;
  style?: string;
  play?: string;
  steps: { name: string; icon: Drawing; price: string; effects: Effect[]; legendary?: boolean }[];
}

export interface StepAt {
  track: number;
  index: number;
}

export const pathsOf = ({ id: kind, paths }: TowerClass): Track[] =>
  paths.map(({ id: path, style, tiers }, track) => ({
    name: pathName(kind, path),
    style,
    play: pathPlay(kind, path),
    steps: tiers.map(({ id, cost, effects }, index) => ({
      name: tierName(kind, path, id),
      icon: tierIcon(kind, track, index),
      price: t("preview.gold", { gold: cost }),
      effects,
      legendary: index === tiers.length - 1,
    })),
  }));

export const branchesOf = ({ id: hero, branches }: HeroKind): Track[] =>
  branches.map(({ id: branch, nodes }, track) => ({
    name: branchName(hero, branch),
    steps: nodes.map(({ id, effects }, index) => ({
      name: talentName(hero, branch, id),
      icon: talentIcon(hero, track, index),
      price: t("preview.points", { points: NODE_COSTS[index] ?? 0 }),
      effects,
    })),
  }));

interface Props {
  tracks: Track[];
  catalogue: Catalogue;
  chosen: StepAt | null;
  onChoose(step: StepAt | null): void;
}

export function Tracks({ tracks, catalogue, chosen, onChoose }: Props) {
  return tracks.map(({ name, style, play, steps }, track) => (
    <section key={name} class="menus-track">
      <header>
        <h3>{name}</h3>
        {style && <Fact icon={styleIcon(style)}>{styleName(style)}</Fact>}
      </header>
      {play && <p class="muted">{play}</p>}
      {steps.map((step, index) => {
        const shown = track === chosen?.track && index === chosen.index;
        return (
          <button
            key={step.name}
            type="button"
            class="menus-step"
            aria-pressed={shown}
            onClick={() => onChoose(shown ? null : { track, index })}
          >
            <Picture of={step.icon} />
            <span class="menus-step-head">
              <b>{step.name}</b>
              {step.legendary && <Fact icon={markIcon("legendary")}>{t("preview.legendary")}</Fact>}
              <small>{step.price}</small>
            </span>
            <span class="menus-lines">
              {describeEffects(step.effects, catalogue).map((line) => (
                <span key={line}>{line}</span>
              ))}
            </span>
          </button>
        );
      })}
    </section>
  ));
}
