import type { ComponentChildren } from "preact";
import { Paper } from "../../../../platform/art/paper";
import { AnimatedFigure } from "../../art/AnimatedFigure";
import { enemyFigure } from "../../art/enemies";
import { type Action, type Figure, OUTLINE } from "../../art/figure";
import { heroFigure } from "../../art/heroes";
import { markIcon } from "../../art/icons";
import { MISSILES } from "../../art/things";
import { towerFigure } from "../../art/towers";
import { t } from "./locales";
import { CARD, GATE, HAND, MEADOW, PLOT } from "./scenery";
import "./Primer.css";

const PICTURES = { pick: Pick, place: Place, hold: Hold };
export type Step = keyof typeof PICTURES;

/** How to play, in three pictures. It is sized by the font around it. `under` adds to a step's title. */
export function Primer({ under }: { under?(step: Step): ComponentChildren }) {
  return (
    <ol class="siege-primer" aria-label={t("primer.title")}>
      {(Object.keys(PICTURES) as Step[]).map((step, index) => {
        const Picture = PICTURES[step];
        return (
          <li key={step} style={{ "--step": index }}>
            <svg class="art" viewBox="0 0 200 130" stroke-width={OUTLINE} aria-hidden="true">
              <Picture />
            </svg>
            <div>
              <strong>
                <i>{index + 1}</i> {t(`primer.${step}.title`)}
              </strong>
              {under?.(step)}
              <p>{t(`primer.${step}.text`)}</p>
            </div>
          </li>
        );
      })}
    </ol>
  );
}

function Puppet({ of, x, y, action }: { of: Figure; x: number; y: number; action?: Action }) {
  const [left, top, width, height] = of.box;
  return (
    <svg x={x + left} y={y + top} width={width} height={height} aria-hidden="true">
      <AnimatedFigure figure={of} action={action} />
    </svg>
  );
}

const recruit = (kind: string) => towerFigure(kind, [0, 0, 0]);

function Tap({ x, y, twice = false }: { x: number; y: number; twice?: boolean }) {
  return (
    <Paper x={x} y={y}>
      <g class="siege-tap" data-twice={twice}>
        <Paper of={HAND} turn={-20} />
      </g>
    </Paper>
  );
}

function Pick() {
  return (
    <>
      {["fighter", "ranger", "wizard"].map((kind, place) => (
        <Paper key={kind} x={38 + 62 * place} y={88}>
          <g class="siege-card" data-picked={place === 1}>
            <Paper of={CARD} />
            <Puppet of={recruit(kind)} x={0} y={-9} />
          </g>
        </Paper>
      ))}
      <Tap x={112} y={88} />
    </>
  );
}

function Place() {
  return (
    <>
      <Paper of={MEADOW} />
      <Paper of={PLOT} x={110} y={106} />
      <g class="siege-built">
        <Puppet of={recruit("ranger")} x={110} y={108} />
      </g>
      <Tap x={124} y={98} twice />
    </>
  );
}

function Hold() {
  return (
    <>
      <Paper of={MEADOW} />
      <Paper of={GATE} x={182} y={74} />
      <Paper of={markIcon("life")} x={182} y={16} size={0.36} />
      <Puppet of={enemyFigure("orc")} x={98} y={70} action="walk" />
      <Paper x={140} y={70} flip>
        <Puppet of={heroFigure("shadow_archer", [0, 0, 0])} x={0} y={0} action="strike" />
      </Paper>
      <Puppet of={towerFigure("wizard", [2, 0, 0])} x={46} y={68} action="strike" />
      <Puppet of={enemyFigure("goblin")} x={52} y={108} action="walk" />
      <Puppet of={enemyFigure("goblin")} x={20} y={110} action="walk" />
      <Paper x={120} y={120} flip>
        <Puppet of={recruit("ranger")} x={0} y={0} action="strike" />
      </Paper>
      <Paper of={MISSILES.arrow} x={82} y={98} flip />
      <Paper x={98} y={22}>
        <g class="siege-bounty">
          <Paper of={markIcon("gold")} size={0.28} />
        </g>
      </Paper>
    </>
  );
}
