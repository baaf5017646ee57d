import "../../../page";
import { expect, test } from "vitest";
import { type Situation, situationOf } from "../../../../src/games/werewolf/story/situation";
import type { Actor, DeedScene, Finding, Role, Scene, TrialScene } from "../../../../src/protocol";

const who = (role: Role): Actor => ({ id: role, name: role, role });
const other = who("doctor");

type Telling = [(self: Actor) => Scene, Situation];

const does = (deed: DeedScene["deed"]): Telling => [
  (actor) => ({ kind: "deed", deed, actor, target: other, others: [] }),
  deed,
];
const meets = (deed: DeedScene["deed"]): Telling => [
  (target) => ({ kind: "deed", deed, actor: null, target, others: [] }),
  deed,
];
const asks = (finding: Finding, told: Situation): Telling => [
  (actor) => ({ kind: "query", actor, target: other, outcome: "answered", finding }),
  told,
];
const seems = (finding: Finding, told: Situation): Telling => [
  (target) => ({ kind: "query", actor: who("seer"), target, outcome: "answered", finding }),
  told,
];
const tried = (ruling: TrialScene["ruling"], told: Situation): Telling => [
  (target) => ({ kind: "trial", target, ruling, tally: { hang: 3, spare: 1, abstain: 0 } }),
  told,
];

/** A new role does not compile until it has a scene here. */
const TELLINGS: Record<Role, Telling> = {
  vampire: seems("vampire", "seer_vampire"),
  villager: tried("hanged", "hanged_innocent"),
  doctor: [
    (actor) => ({ kind: "protection", actor, target: actor, outcome: "saved" }),
    "protection_saved_self",
  ],
  seer: asks("not_vampire", "seer_clear"),
  escort: [(actor) => ({ kind: "visit", actor, target: other, outcome: "blocked" }), "visit_blocked"],
  hunter: [(actor) => ({ kind: "shot", actor, target: who("killer") }), "shot_other"],
  jester: tried("hanged", "hanged_jester"),
  cursed: seems("not_vampire", "seer_cursed"),
  turned_cursed: tried("spared", "spared_vampire"),
  medium: asks("doctor", "medium_clear"),
  fool: asks("vampire", "fool_wrongly_accuses"),
  jailer: does("jailed"),
  bodyguard: does("shielded"),
  witch: does("poisoned"),
  archer: does("remorse"),
  watcher: does("watched_nobody"),
  tracker: does("tracked"),
  detective: does("same"),
  apprentice: asks("vampire", "seer_misled"),
  cupid: does("joined"),
  mason: tried("spared", "spared_innocent"),
  mayor: does("declared"),
  prince: tried("pardoned", "pardoned"),
  elder: meets("endured"),
  garlic: meets("sickened"),
  pale: seems("vampire", "seer_misled"),
  orphan: does("orphaned"),
  turned_orphan: tried("hanged", "hanged_vampire"),
  count: seems("not_vampire", "seer_charmed"),
  fledgling: meets("raged"),
  thrall: tried("hanged", "hanged_other"),
  sorceress: does("found_seer"),
  framer: does("framed"),
  hypnotist: does("entranced"),
  killer: meets("unharmed"),
  avenger: does("avenged"),
  wanderer: tried("spared", "spared_other"),
};

test.each(Object.entries(TELLINGS))("the story knows how to tell of the %s", (role, [stage, told]) => {
  expect(situationOf(stage(who(role as Role)))).toBe(told);
});
