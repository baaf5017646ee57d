/** What this device has chosen for its next run. */

import { signal } from "@preact/signals";
import { recall, remember } from "../../../platform/net/storage";
import type { Catalogue, DifficultyId, NewRun } from "../protocol";
import { type Locked, TEAMS, type Team, unlocked } from "./team/teams";

const DEFAULTS = {
  team: TEAMS.balanced as Team,
  difficulty: "easy" as DifficultyId,
  sandboxed: false,
  sandbox: { gold: 5000, lives: 100, first_wave: 1 },
  /** To play it again: a run's card leaves out the sandbox's figures. */
  started: null as { id: string; setup: NewRun } | null,
};

const STORED = "defence:choices";

export const choices = signal<typeof DEFAULTS>({ ...DEFAULTS, ...JSON.parse(recall(STORED) ?? "{}") });

export function choose(changes: Partial<typeof DEFAULTS>): void {
  choices.value = { ...choices.value, ...changes };
  remember(STORED, JSON.stringify(choices.value));
}

/** Without whoever has left the game since it was chosen, and with another in place of each that is locked. */
export function chosenTeam({ classes, heroes }: Catalogue, locked: Locked): Team {
  const { team } = choices.value;
  const open = unlocked(classes, locked);
  const spare = open.filter((id) => !team.classes.includes(id));
  return {
    hero: unlocked(heroes, locked).includes(team.hero) ? team.hero : DEFAULTS.team.hero,
    classes: team.classes.flatMap((id) => (locked[id] ? spare.splice(0, 1) : open.includes(id) ? [id] : [])),
  };
}
