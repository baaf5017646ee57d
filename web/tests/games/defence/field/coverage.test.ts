import { expect, test } from "vitest";
import { SIGNS } from "../../../../src/games/defence/constants";
import { LOOKS } from "../../../../src/games/defence/field/effects/Attacks";
import { CUES } from "../../../../src/games/defence/field/effects/cues";
import { BADGES, WORN } from "../../../../src/games/defence/field/stamps/signs";

const files = import.meta.glob<string>(
  "../../../../../games/defence/vampir_defence/{content,rules}/**/*.{toml,py}",
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);
const source = Object.values(files).join("\n");
const all = (pattern: RegExp) => [...new Set([...source.matchAll(pattern)].map(([, name = ""]) => name))];

test("every cue that the rules and the content name has an effect", () => {
  const named = all(/kind = "(?:skill|burst|every|chance|trap)",\s+name = "(\w+)"/g);
  const plain = all(/\.cue\("(\w+)"/g);
  const byKind = all(/kind: Literal\["(\w+)"\](?:(?!\nclass )[\s\S])*?\.cue\(self\.kind/g);
  const powers = all(/\[\[powers\]\]\nid = "(\w+)"/g);
  for (const names of [named, plain, byKind, powers]) {
    expect(names.length).toBeGreaterThan(5);
    expect(names.filter((name) => !CUES[name])).toEqual([]);
  }
});

test("every look and every sign has a picture", () => {
  expect(Object.keys(LOOKS)).toEqual(expect.arrayContaining(["arrow", ...all(/look = "(\w+)"/g)]));
  expect(Object.keys({ ...BADGES, ...WORN })).toEqual(expect.arrayContaining(Object.keys(SIGNS)));
});
