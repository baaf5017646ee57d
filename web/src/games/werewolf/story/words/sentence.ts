import type { Actor, Scene, Team } from "../../../../protocol";
import { roleName } from "../../terms";
import { t } from "../locales";
import type { Situation } from "../situation";
import { type Case, suffix } from "./suffixes";

export type Topic = Situation | Team | "early";

type Piece = { text: string; name?: true };

/** Names are kept apart from the words round them, so that they can be set off and are never read as markup. */
export type Sentence = Piece[];

const MOST_NAMED = 3;

const asPiece = (part: string | Piece) => (typeof part === "string" ? { text: part } : part);

export const plainText = (said: Sentence) => said.map((part) => part.text).join("");

const ending = (wanted: Case) => (inside: (string | Piece)[]) => [
  ...inside,
  `'${suffix(plainText(inside.map(asPiece)), wanted)}`,
];

/** Tags for Turkish messages: `<dative>{target}</dative>` gives "Ayşe'ye". */
const TURKISH_CASES = {
  accusative: ending("i"),
  dative: ending("e"),
  locative: ending("de"),
  ablative: ending("den"),
  genitive: ending("in"),
  instrumental: ending("le"),
};

/** The wording numbered `take`, going round, in the device's language. */
export function sentence(topic: Topic, take: number, scene?: Scene): Sentence {
  return t.parts<Piece>(`sentences.${topic}`, { ...TURKISH_CASES, ...valuesOf(scene) }, take).map(asPiece);
}

function listed(people: Actor[]): Piece {
  const names = people.map(({ name }) => name);
  const unnamed = names.length - MOST_NAMED;
  const shown = unnamed > 1 ? [...names.slice(0, MOST_NAMED), t("story.more", { count: unnamed })] : names;
  const last = shown.pop() ?? "";
  return { text: shown.length ? t("story.and", { first: shown.join(", "), last }) : last, name: true };
}

function valuesOf(scene?: Scene) {
  const actor = scene && "actor" in scene ? scene.actor : null;
  const target = scene && "target" in scene ? scene.target : null;
  const tally = scene && "tally" in scene ? scene.tally : null;
  const others = scene?.kind === "deed" ? scene.others : [];
  return {
    others: listed(others),
    pair: listed(target ? [target, ...others] : []),
    actor: { text: actor?.name ?? "", name: true as const },
    target: { text: target?.name ?? "", name: true as const },
    role: target ? roleName(target.role) : "",
    hang: tally?.hang ?? "",
    spare: tally?.spare ?? "",
  };
}
