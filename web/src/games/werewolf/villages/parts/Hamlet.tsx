import { useMemo } from "preact/hooks";
import { houseNumbered, paintHouse } from "../../../../platform/art/houses";
import * as paint from "../../../../platform/art/palette";
import { cut, type Drawing, disc, holes, Paper, wash } from "../../../../platform/art/paper";
import { bat, cypress } from "../../../../platform/art/things";
import type { House, Team } from "../../../../protocol";
import { ROLES } from "../../constants";
import { heightOf, plotsFor, WIDTH } from "./plots";
import "../../../../platform/art/art.css";
import "./Hamlet.css";

const { amber, crimson, dusk, earth, ember, glow, haze, ink, mist, night, parchment, rose, sand } = paint;

const ORBS: Record<Team, string> = { village: glow, vampires: crimson, lovers: rose, killer: mist };
const LIT = { stone: earth, plaster: amber, roof: ember, timber: earth, windows: parchment };
const DARK = { stone: night, plaster: night, roof: dusk, timber: night, windows: ink };
const SHAPES = [0, 1, 2, 3].map((number) => {
  const house = houseNumbered(number);
  return { lit: paintHouse(house, LIT), dark: paintHouse(house, DARK) };
});
const TREE = cypress(ink, dusk);
const LAIR: Drawing = { moon: cut(crimson, disc(0, -46, 36)) };

interface Props {
  houses: Pick<House, "id" | "alive" | "role">[];
  winner?: Team | null;
  /** How many houses a street may have. More make a flatter picture. */
  abreast?: number;
}

/** A village on its hill, a house for each seat. A known vampire's is marked, and a winner's sun or moon is up. */
export function Hamlet({ houses, winner, abreast = 6 }: Props) {
  const isLair = ({ role }: Props["houses"][number]) => role && ROLES[role].side === "vampire";
  const look = houses.map((house) => `${house.alive} ${isLair(house)}`).join();
  // Forty of these are drawn again at every bet.
  return useMemo(() => {
    const plots = plotsFor(houses.length, abreast);
    const height = heightOf(plots);
    const [edge, top] = [WIDTH / 2, height + 26];
    const hill = `M${-edge} 16C${-edge} ${-height * 0.3} ${-edge / 2} ${-height * 0.72} 0 ${-height * 0.72}S${edge} ${-height * 0.3} ${edge} 16z`;
    const dome = (grown: number) =>
      `M${-edge * grown} 16a${edge * grown} ${(top + 16) * grown} 0 0 1 ${WIDTH * grown} 0z`;
    const sky = winner ? ORBS[winner] : amber;
    const light = winner ? 0.42 : (0.14 * houses.filter(({ alive }) => alive).length) / (houses.length || 1);
    return (
      <svg
        class="art hamlet"
        viewBox={`${-edge} ${-top} ${WIDTH} ${top + 16}`}
        preserveAspectRatio="xMidYMax meet"
        aria-hidden="true"
      >
        <Paper
          of={{
            outer: wash(sky, dome(1), light),
            inner: wash(sky, dome(0.86), light),
            hill: wash(dusk, hill),
          }}
        />
        {plots.map((plot, place) => {
          const house = houses[place] as House;
          const { lit, dark } = SHAPES[(place * 3 + houses.length) % SHAPES.length] as (typeof SHAPES)[0];
          return (
            <Paper key={house.id} {...plot} of={lit}>
              <g class="hamlet-dark" data-lit={house.alive} stroke={haze}>
                <Paper of={dark} />
              </g>
              {isLair(house) && (
                <Paper of={LAIR}>
                  <Paper of={bat} y={-42} size={0.42} />
                </Paper>
              )}
            </Paper>
          );
        })}
        <Paper of={TREE} x={14 - edge} y={12} size={Math.min(1.1, height / 110)} flip />
        <Paper of={TREE} x={edge - 14} y={12} size={Math.min(0.9, height / 130)} />
        <Paper
          of={{
            wall: wash(ink, `M${-edge} 0h${WIDTH}v16h${-WIDTH}z`),
            lanterns: holes(winner === null ? haze : sand, `M${20 - edge} 8h${WIDTH - 38}`, 6, 28),
          }}
        />
      </svg>
    );
  }, [look, winner, abreast]);
}
