import { expect, test } from "vitest";
import type { Figure } from "../../../src/games/defence/art/figure";
import { heroFigure } from "../../../src/games/defence/art/heroes";
import { towerFigure } from "../../../src/games/defence/art/towers";

const content = Object.keys(import.meta.glob("../../../../games/defence/vampir_defence/content/*/*.toml"));
const kinds = (folder: string) => content.flatMap((path) => path.match(`/${folder}/(\\w+)`)?.[1] ?? []);

/** Shapes and colours only: growing larger is not a new detail. */
const details = (parts: Figure["parts"]) =>
  parts
    .flatMap(({ drawing }) => Object.values(drawing).map(({ d, fill, stroke }) => d + fill + stroke))
    .join();

/** Without the plinth, which changes whatever the puppet wears. */
const tower = (kind: string, tiers: number[]) => details(towerFigure(kind, tiers).parts.slice(1));
const hero = (kind: string, talents: number[]) => details(heroFigure(kind, talents).parts);

const STEPS = [0, 1, 2, 3, 4];
const builds = STEPS.flatMap((a) => STEPS.flatMap((b) => STEPS.map((c) => [a, b, c])));
const towerBuilds = builds.filter((tiers) => tiers.includes(0) && tiers.filter((n) => n > 1).length < 2);

test.each([
  { folder: "classes", count: 14, draw: tower, all: towerBuilds },
  { folder: "heroes", count: 7, draw: hero, all: builds },
])("no two builds of the $folder look alike", ({ folder, count, draw, all }) => {
  expect(kinds(folder)).toHaveLength(count);
  const seen = new Map<string, string>();
  for (const kind of kinds(folder))
    for (const build of all) {
      const drawing = draw(kind, build);
      expect(seen.get(drawing), `${kind} ${build}`).toBeUndefined();
      seen.set(drawing, `${kind} ${build}`);
    }
});
