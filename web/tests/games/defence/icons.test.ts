import { expect, test } from "vitest";
import { talentIcon, tierIcon } from "../../../src/games/defence/art/icons";
import { BRANCHES, PATHS } from "../../../src/games/defence/art/icons/tracks";

const content = import.meta.glob<string>(
  "../../../../games/defence/vampir_defence/content/{classes,heroes}/*.toml",
  { query: "?raw", import: "default", eager: true },
);

const steps = [
  { tracks: PATHS, icon: tierIcon },
  { tracks: BRANCHES, icon: talentIcon },
].flatMap(({ tracks, icon }) =>
  Object.entries(tracks).flatMap(([owner, draw]) =>
    draw().flatMap((track, index) =>
      Object.entries(track.steps).map(([id, scene], step) => ({
        owner,
        id,
        scene,
        drawing: icon(owner, index, step),
      })),
    ),
  ),
);

test("every tier and talent has a scene, in the content's order", () => {
  expect(Object.keys(content)).toHaveLength(21);
  for (const toml of Object.values(content)) {
    const owner = /^id = "(\w+)"/m.exec(toml)?.[1];
    const ids = [...toml.matchAll(/^\[\[\w+\.\w+\]\]\nid = "(\w+)"/gm)].map((match) => match[1]);
    expect(steps.filter((step) => step.owner === owner).map((step) => step.id)).toEqual(ids);
  }
});

test("the 252 pictures all differ, and by more than their tiles, paints and placing", () => {
  const outlines = steps.map(({ scene }) =>
    scene
      .flat()
      .map((piece) => piece.d)
      .sort()
      .join(),
  );
  const twins = steps.filter((_, index) => outlines.indexOf(outlines[index] ?? "") !== index);
  expect(twins.map((step) => step.id)).toEqual([]);
  expect(new Set(steps.map((step) => JSON.stringify(step.drawing))).size).toBe(252);
});
