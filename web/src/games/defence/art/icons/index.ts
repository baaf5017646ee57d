/** Pictures for buttons and panels, each inside `ICON_BOX`. What has no picture gets an empty drawing. */
import type { Drawing } from "../../../../platform/art/paper";
import { MARKS, MEDALS, STYLES } from "./scenes/marks";
import {
  ABILITIES,
  ACHIEVEMENTS,
  BOOKS,
  DIFFICULTIES,
  MUTATORS,
  PERKS,
  POWERS,
  TEMPLATES,
} from "./scenes/rules";
import { type Catalogue, tiled } from "./tile";
import { BRANCHES, PATHS, type Tracks } from "./tracks";

/** Draws each picture once, so that a panel that renders every tick is handed the same object. */
function memoized<Key extends (string | number)[]>(draw: (...key: Key) => Drawing | undefined) {
  const drawn = new Map<string, Drawing>();
  return (...key: Key): Drawing => {
    const drawing = drawn.get(key.join()) ?? draw(...key) ?? {};
    drawn.set(key.join(), drawing);
    return drawing;
  };
}

const byStep = (tracks: Tracks) =>
  memoized((owner: string, index: number, step: number) => {
    const track = tracks[owner]?.()[index];
    const scene = track && Object.values(track.steps)[step];
    return scene && tiled(track.glaze, step, scene);
  });

const byId = (catalogue: Catalogue) => memoized((id: string) => catalogue[id]?.());

/** Indexes count from 0, in the content's order. */
export const tierIcon: (kind: string, path: number, tier: number) => Drawing = byStep(PATHS);
export const talentIcon: (hero: string, branch: number, node: number) => Drawing = byStep(BRANCHES);

/** By the hero's id. */
export const abilityIcon = byId(ABILITIES);
export const powerIcon = byId(POWERS);
export const bookIcon = byId(BOOKS);
export const mutatorIcon = byId(MUTATORS);
export const templateIcon = byId(TEMPLATES);
export const perkIcon = byId(PERKS);
export const achievementIcon = byId(ACHIEVEMENTS);
export const difficultyIcon = byId(DIFFICULTIES);

// These have no tile behind them.
export const medalIcon = byId(MEDALS);
export const markIcon = byId(MARKS);
export const styleIcon = byId(STYLES);
