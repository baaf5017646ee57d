import { tonedWords } from "../../../../platform/i18n/wording";
import type { Scene, Team } from "../../../../protocol";
import { roleNames } from "../../terms";
import type { Situation } from "../situation";
import { dayEn } from "./day.en";
import { dayTr } from "./day.tr";
import { nightEn } from "./night.en";
import { nightTr } from "./night.tr";
import { type Case, suffix } from "./suffixes";

export type Topic = Situation | Team | "early";

/** Names are kept apart from the words round them, so that they can be set off and are never read as markup. */
export type Sentence = { text: string; name?: true }[];

export const wordings = tonedWords<Record<Topic, string[]>>(
  (either) => ({ ...nightTr(either), ...dayTr(either) }),
  (either) => ({ ...nightEn(either), ...dayEn(either) }),
);

/** The wording numbered `take`, going round, in the device's language. */
export function sentence(topic: Topic, take: number, scene?: Scene): Sentence {
  const choices = wordings()[topic];
  const wording = choices[take % choices.length] ?? "";
  const values = scene ? valuesOf(scene) : {};
  return wording.split(/[{}]/).flatMap((piece, index): Sentence => {
    if (index % 2 === 0) return piece ? [{ text: piece }] : [];
    const [slot = "", wanted] = piece.split("'");
    const value = values[slot] ?? "";
    const ending = wanted ? [{ text: `'${suffix(value, wanted as Case)}` }] : [];
    return [slot === "actor" || slot === "target" ? { text: value, name: true } : { text: value }, ...ending];
  });
}

export const plainText = (said: Sentence) => said.map((part) => part.text).join("");

function valuesOf(scene: Scene): Record<string, string | undefined> {
  const target = "target" in scene ? scene.target : null;
  return {
    actor: "actor" in scene ? scene.actor.name : undefined,
    target: target?.name,
    role: target ? roleNames()[target.role] : undefined,
    ...("tally" in scene && { hang: String(scene.tally.hang), spare: String(scene.tally.spare) }),
  };
}
