import type { Actor, QueryScene, Scene, TrialScene } from "../../../protocol";
import type { StampKind } from "../art/Stamp";
import { ROLES } from "../constants";

/** Every way that a scene can come out, with the stamp that it earns and whose card takes it. */
const STAMPS = {
  visit_blocked: ["blocked", "target"],
  visit_idle: null,
  visit_truce: null,
  visit_kept_home: ["blocked", "actor"],
  visit_met_vampire: ["died", "actor"],
  visit_died_with_host: ["died", "actor"],
  protection_blocked: ["blocked", "actor"],
  protection_saved: ["saved", "target"],
  protection_saved_self: ["saved", "actor"],
  protection_unneeded: null,
  protection_unneeded_self: null,
  protection_in_vain: null,
  attack_killed: ["died", "target"],
  attack_saved: ["saved", "target"],
  attack_turned: ["turned", "target"],
  attack_away: ["away", "target"],
  no_attack: null,
  no_attack_truce: null,
  no_attack_tied: ["tied", "actor"],
  query_blocked: ["blocked", "actor"],
  query_killed: ["died", "actor"],
  seer_vampire: ["vampire", "target"],
  seer_clear: ["not_vampire", "target"],
  seer_cursed: ["not_vampire", "target"],
  seer_misled: ["vampire", "target"],
  seer_charmed: ["not_vampire", "target"],
  fool_rightly_accuses: ["vampire", "target"],
  fool_wrongly_accuses: ["vampire", "target"],
  fool_rightly_clears: ["not_vampire", "target"],
  fool_wrongly_clears: ["not_vampire", "target"],
  medium_vampire: ["vampire", "target"],
  medium_clear: ["not_vampire", "target"],
  hanged_vampire: ["hanged", "target"],
  hanged_jester: ["hanged", "target"],
  hanged_innocent: ["hanged", "target"],
  hanged_other: ["hanged", "target"],
  pardoned: ["pardoned", "target"],
  spared_other: ["spared", "target"],
  spared_vampire: ["spared", "target"],
  spared_jester: ["spared", "target"],
  spared_innocent: ["spared", "target"],
  tied: ["tied", "target"],
  tied_silent: ["tied", "target"],
  shot_vampire: ["shot", "target"],
  shot_hunter: ["shot", "target"],
  shot_jester: ["shot", "target"],
  shot_innocent: ["shot", "target"],
  shot_other: ["shot", "target"],
  shot_held: null,
  removal: null,
  jester_won: ["own_victory", "target"],
  quiet: null,
  jailed: ["jailed", "target"],
  joined: ["joined", "target"],
  adopted: null,
  grudge: null,
  framed: ["framed", "target"],
  entranced: ["entranced", "target"],
  raged: ["died", "target"],
  knifed: ["died", "target"],
  pierced: ["shot", "target"],
  poisoned: ["died", "target"],
  barred: ["saved", "target"],
  missed: ["away", "target"],
  warded: ["saved", "target"],
  unharmed: ["saved", "target"],
  cured: ["saved", "target"],
  endured: ["saved", "target"],
  sickened: ["blocked", "actor"],
  shielded: ["died", "actor"],
  caught: ["died", "actor"],
  remorse: ["died", "actor"],
  grief: ["died", "actor"],
  orphaned: ["turned", "actor"],
  watched: null,
  watched_nobody: null,
  tracked: null,
  tracked_nowhere: null,
  same: null,
  different: null,
  found_seer: ["found", "target"],
  found_no_seer: null,
  declared: ["declared", "actor"],
  avenged: ["own_victory", "actor"],
  survived: ["own_victory", "actor"],
} satisfies Record<string, [StampKind, "actor" | "target"] | null>;

export type Situation = keyof typeof STAMPS;

export function stampOf(situation: Situation): { kind: StampKind; on: "actor" | "target" } | null {
  const stamp = STAMPS[situation];
  return stamp && { kind: stamp[0], on: stamp[1] };
}

export function situationOf(scene: Scene): Situation {
  switch (scene.kind) {
    case "visit":
      // Only the truce lets an Escort leave a vampire's house.
      if (scene.outcome === "idle" && side(scene.target) === "vampire") return "visit_truce";
      return `visit_${scene.outcome}`;
    case "protection":
      if (scene.outcome === "blocked" || scene.outcome === "in_vain") return `protection_${scene.outcome}`;
      return `protection_${scene.outcome}${scene.actor.id === scene.target.id ? "_self" : ""}`;
    case "attack":
      return `attack_${scene.outcome}`;
    case "no_attack":
      if (scene.truce) return "no_attack_truce";
      return scene.tied ? "no_attack_tied" : "no_attack";
    case "query":
      return query(scene);
    case "trial":
      return trial(scene);
    case "shot":
      if (!scene.target) return "shot_held";
      return scene.target.role === "hunter" ? "shot_hunter" : `shot_${side(scene.target)}`;
    case "deed":
      return scene.deed;
    default:
      return scene.kind;
  }
}

function query({ actor, target, outcome, finding }: QueryScene): Situation {
  if (outcome !== "answered") return `query_${outcome}`;
  const vampire = side(target) === "vampire";
  if (actor.role === "medium") return vampire ? "medium_vampire" : "medium_clear";
  const accuses = finding === "vampire";
  if (actor.role === "fool") {
    return `fool_${accuses === vampire ? "rightly" : "wrongly"}_${accuses ? "accuses" : "clears"}`;
  }
  if (accuses) return vampire ? "seer_vampire" : "seer_misled";
  if (target.role === "count") return "seer_charmed";
  return target.role === "cursed" || target.role === "turned_cursed" ? "seer_cursed" : "seer_clear";
}

function trial({ target, ruling, tally }: TrialScene): Situation {
  if (ruling === "tied") return tally.hang ? "tied" : "tied_silent";
  if (ruling === "pardoned") return ruling;
  return `${ruling}_${side(target)}`;
}

export function side({ role }: Actor): "vampire" | "jester" | "innocent" | "other" {
  if (role === "jester") return role;
  return ({ vampire: "vampire", village: "innocent", servant: "other", loner: "other" } as const)[
    ROLES[role].side
  ];
}
