import "../../../../page";
import { expect, test } from "vitest";
import { plainText, sentence, type Topic } from "../../../../../src/games/werewolf/story/words/sentence";
import { LANGUAGES, language } from "../../../../../src/platform/i18n/language";
import { wording } from "../../../../../src/platform/i18n/wording";
import type { Scene } from "../../../../../src/protocol";

const CATALOGUES = import.meta.glob<Record<Topic, string[]>>("/src/games/werewolf/story/locales/*.json", {
  eager: true,
  import: "sentences",
});

/** Letters, with short names: what can be read aloud within a scene. */
const LONGEST = 100;

const NAMES_ACTOR = /^(visit|protection|query|seer|fool|medium|shot)/;
const NAMES_TARGET = /^(visit|attack|query|seer|fool|medium|hanged|spared|tied|removal)/;

const SCENE = {
  actor: { name: "Ayşe", role: "seer" },
  target: { name: "Masa 3", role: "villager" },
  kind: "deed",
  others: [{ name: "Cem", role: "doctor" }],
  tally: { hang: 6, spare: 4 },
} as unknown as Scene;

const VOICES = Object.keys(LANGUAGES).flatMap((code) => [
  [code, "classic"] as const,
  [code, "workplace"] as const,
]);

// A message with an unknown argument or tag throws.
test.each(VOICES)("each outcome has several wordings that name its people: %s, %s", (code, tone) => {
  language.value = code;
  wording.value = tone;
  const topics = Object.entries(CATALOGUES[`/src/games/werewolf/story/locales/${code}.json`] ?? {});
  expect(topics).not.toEqual([]);
  for (const [topic, wordings] of topics) {
    const sentences = wordings.map((_, take) => plainText(sentence(topic as Topic, take, SCENE)));
    expect(new Set(sentences).size, topic).toBeGreaterThanOrEqual(3);
    for (const told of sentences) {
      if (NAMES_ACTOR.test(topic)) expect(told).toContain("Ayşe");
      if (NAMES_TARGET.test(topic)) expect(told).toContain("Masa 3");
      expect(told.length, told).toBeLessThanOrEqual(LONGEST);
    }
  }
});

test("a crowd at a door is named up to three, and the rest are counted", () => {
  language.value = "en";
  const others = [..."ABCDE"].map((name) => ({ name, role: "vampire" }));
  const told = sentence("watched", 0, { ...SCENE, others } as Scene);
  expect(plainText(told)).toMatch(/: A, B, C and 2 others\.$/);
});

test("a suffix is joined to its name, and a name is never read as a message", () => {
  language.value = "tr";
  wording.value = "classic";
  const scene = {
    target: { name: "{hang} 3", role: "vampire" },
    tally: { hang: 9, spare: 6 },
  } as unknown as Scene;
  const told = sentence("hanged_vampire", 0, scene);
  expect(plainText(told)).toMatch(/^Köy 6'ya karşı 9 oyla \{hang\} 3'ü astı/);
  expect(told.filter(({ name }) => name)).toEqual([{ text: "{hang} 3", name: true }]);
});
