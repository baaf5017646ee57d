// Generated from the pydantic contracts by `make protocol`. Do not edit.

export type Order =
  | Build
  | Sell
  | Move
  | Upgrade
  | BuyBook
  | Aim
  | Walk
  | UseAbility
  | Learn
  | UsePower
  | CallWave
  | GoEndless
  | GiveUp
  | Wait
  | SetPresence
  | Revive
  | HallWave
  | HallSeat
  | HallEnd;
export type LobbyCommand =
  JoinLobby | ChooseTeam | ChooseDifficulty | SetReady | RemoveSeat | StepOut | LeaveLobby | StartMatch;
export type Effect =
  | Burst
  | Zone
  | Strike
  | Harm
  | Wound
  | Execute
  | Burn
  | Poison
  | Drain
  | Finish
  | Slow
  | Restrain
  | Statue
  | Shock
  | Stagger
  | Push
  | Rewind
  | Mark
  | Sunder
  | Wither
  | Suppress
  | Quarry
  | Coin
  | Pilfer
  | Gild
  | Enrich
  | Rally
  | Ward
  | Raise
  | Pierce
  | Sight
  | Form
  | Targets
  | Splash
  | NoSplash
  | Chain
  | Line
  | Static
  | Bane
  | Distance
  | LastLight
  | Comrades
  | Vengeance
  | LastStand
  | ShieldFury
  | Souls
  | Patience
  | Contagion
  | Purse
  | Loot
  | GoldChain
  | Income
  | Encore
  | Interest
  | Bless
  | GrantSight
  | SoulEye
  | Muse
  | LeakShield
  | Mend
  | Revive1
  | Crit
  | Sometimes
  | Gamble
  | Every
  | Charge
  | Magazine
  | Focus
  | Rage
  | Momentum
  | Skill
  | Aura
  | Trap
  | Hone
  | Widen
  | Quicken
  | Echo
  | Summon
  | RaiseDead;
export type Trait =
  Dash | Fade | Phase | Heal | Brood | Breath | Quake | WarCry | Regenerate | Split | Grudge | Frenzy | Shell;
export type BookId = "strength" | "agility" | "intelligence";
export type Denial =
  | "run_over"
  | "not_enough_gold"
  | "not_in_loadout"
  | "class_full"
  | "cannot_build_there"
  | "cell_taken"
  | "no_tower_there"
  | "not_your_tower"
  | "path_complete"
  | "two_paths_only"
  | "one_deep_path"
  | "tier_taken"
  | "form_barred"
  | "books_full"
  | "no_cooldown"
  | "cannot_walk_there"
  | "branch_complete"
  | "not_enough_points"
  | "ability_not_ready"
  | "no_target"
  | "no_such_power"
  | "not_on_road"
  | "wave_still_coming"
  | "field_not_clear"
  | "wave_already_called"
  | "not_won"
  | "not_lost"
  | "not_your_island"
  | "not_your_turn"
  | "hall_decides"
  | "no_such_seat";
export type DifficultyId = "easy" | "normal" | "hard" | "nightmare";
export type Medal = "bronze" | "silver" | "gold";
export type PerkId = "gold" | "cost" | "refund" | "damage" | "rate" | "lives" | "chests";
export type PowerId =
  "gold_rain" | "time_stop" | "heroic_call" | "healing_potion" | "spike_trap" | "glue_trap" | "meteor";
export type Priority = "first" | "last" | "strongest" | "nearest";

export interface Protocol {
  Order?: Order;
  Frame?: Frame;
  LobbyCommand?: LobbyCommand;
  LobbyView?: LobbyView;
  NewLobby?: NewLobby;
  Catalogue?: Catalogue;
  Effect?: Effect;
  Trait?: Trait;
  BookId?: BookId;
  Denial?: Denial;
  DifficultyId?: DifficultyId;
  Medal?: Medal;
  PerkId?: PerkId;
  PowerId?: PowerId;
  Priority?: Priority;
  Best?: Best;
  Progress?: Progress;
  RunCard?: RunCard;
  Profile?: Profile;
  NewRun?: NewRun;
  Perks?: Perks;
}
export interface Build {
  type: "build";
  /**
   * Its class.
   */
  tower: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
}
export interface Sell {
  type: "sell";
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
}
export interface Move {
  type: "move";
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  to: [number, number];
}
export interface Upgrade {
  type: "upgrade";
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  path: number;
}
export interface BuyBook {
  type: "buy_book";
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  book: "strength" | "agility" | "intelligence";
}
export interface Aim {
  type: "aim";
  /**
   * None is the hero.
   */
  at: [number, number] | null;
  priority: "first" | "last" | "strongest" | "nearest";
}
/**
 * The hero goes there by the shortest way. A page steers by sending where it shows the hero.
 */
export interface Walk {
  type: "walk";
  /**
   * @minItems 2
   * @maxItems 2
   */
  to: [number, number];
}
export interface UseAbility {
  type: "use_ability";
}
export interface Learn {
  type: "learn";
  branch: number;
}
export interface UsePower {
  type: "use_power";
  power: "gold_rain" | "time_stop" | "heroic_call" | "healing_potion" | "spike_trap" | "glue_trap" | "meteor";
  /**
   * For a trap or the meteor.
   */
  at: [number, number] | null;
}
export interface CallWave {
  type: "call_wave";
  /**
   * The one that the player means, so that a second tap calls no other. In an arena: "I am ready".
   */
  wave: number;
}
export interface GoEndless {
  type: "go_endless";
}
/**
 * In an arena the others play on.
 */
export interface GiveUp {
  type: "give_up";
}
/**
 * In an arena: "I am not ready after all".
 */
export interface Wait {
  type: "wait";
}
/**
 * Of the player whose order it is. Nobody waits for one who is away.
 */
export interface SetPresence {
  type: "set_presence";
  present: boolean;
}
/**
 * After a defeat, for a Life Token. A receipt that has been used changes nothing.
 */
export interface Revive {
  type: "revive";
  receipt: string;
  /**
   * How many tokens the run has used. So one that comes late cannot undo the next defeat.
   */
  after: number;
}
export interface HallWave {
  type: "hall_wave";
  wave: number;
}
/**
 * Adds the next seat to a siege's table.
 */
export interface HallSeat {
  type: "hall_seat";
  seat: number;
}
export interface HallEnd {
  type: "hall_end";
}
/**
 * The state at `tick`, as changes to the frame before. A whole one starts from nothing.
 */
export interface Frame {
  tick: number;
  scene?: Scene;
  gold?: number[];
  experience?: number[];
  born?: number[];
  march?: number[];
  health?: number[];
  signs?: number[];
  stagger?: number[];
  died?: number[];
  slayers?: number[];
  leaked?: number[];
  walkers?: number[];
  shots?: number[];
  arcs?: number[];
  meters?: {
    [k: string]: {
      /**
       * @minItems 2
       * @maxItems 2
       */
      [k: string]: [number, number];
    };
  };
  cues?: [string, number, number, number, number][];
}
/**
 * What changes seldom. In each map by id, only changed entries are sent, and null deletes.
 */
export interface Scene {
  run?: RunView;
  next?: NextWave | null;
  call?: CallView;
  players?: {
    [k: string]: PlayerView | null;
  };
  towers?: {
    [k: string]: TowerView | null;
  };
  tower_changes?: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  heroes?: {
    [k: string]: HeroView | null;
  };
  minions?: {
    [k: string]: MinionView | null;
  };
  ground?: {
    [k: string]: GroundView | null;
  };
  report?: Report | null;
}
export interface RunView {
  map: string;
  difficulty: "easy" | "normal" | "hard" | "nightmare";
  mode: "solo" | "arena" | "siege";
  sandbox: boolean;
  goal: number;
  wave: number;
  cleared: number;
  lives: number;
  starting_lives: number;
  shield: number;
  mutators: string[];
  template: string | null;
  result: "playing" | "won" | "lost";
  endless: boolean;
  revivable: boolean;
  falls: number;
  score: number;
}
export interface NextWave {
  number: number;
  groups: [string, number][];
  mutators: string[];
  template: string | null;
  camouflaged: boolean;
  flying: boolean;
  boss: boolean;
}
export interface CallView {
  denial:
    | (
        | "run_over"
        | "not_enough_gold"
        | "not_in_loadout"
        | "class_full"
        | "cannot_build_there"
        | "cell_taken"
        | "no_tower_there"
        | "not_your_tower"
        | "path_complete"
        | "two_paths_only"
        | "one_deep_path"
        | "tier_taken"
        | "form_barred"
        | "books_full"
        | "no_cooldown"
        | "cannot_walk_there"
        | "branch_complete"
        | "not_enough_points"
        | "ability_not_ready"
        | "no_target"
        | "no_such_power"
        | "not_on_road"
        | "wave_still_coming"
        | "field_not_clear"
        | "wave_already_called"
        | "not_won"
        | "not_lost"
        | "not_your_island"
        | "not_your_turn"
        | "hall_decides"
        | "no_such_seat"
      )
    | null;
  bonus: number[] | null;
}
export interface PlayerView {
  hero: number;
  shop: {
    [k: string]: Ware;
  };
  bag: {
    [k: string]: number;
  };
  present: boolean;
  ready: boolean;
}
export interface Ware {
  cost: number;
  count: number;
  range: number;
  denial:
    | (
        | "run_over"
        | "not_enough_gold"
        | "not_in_loadout"
        | "class_full"
        | "cannot_build_there"
        | "cell_taken"
        | "no_tower_there"
        | "not_your_tower"
        | "path_complete"
        | "two_paths_only"
        | "one_deep_path"
        | "tier_taken"
        | "form_barred"
        | "books_full"
        | "no_cooldown"
        | "cannot_walk_there"
        | "branch_complete"
        | "not_enough_points"
        | "ability_not_ready"
        | "no_target"
        | "no_such_power"
        | "not_on_road"
        | "wave_still_coming"
        | "field_not_clear"
        | "wave_already_called"
        | "not_won"
        | "not_lost"
        | "not_your_island"
        | "not_your_turn"
        | "hall_decides"
        | "no_such_seat"
      )
    | null;
}
export interface TowerView {
  kind: string;
  player: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  tiers: number[];
  books: {
    [k: string]: number;
  };
  priority: "first" | "last" | "strongest" | "nearest";
  attack: AttackView;
  blessed: boolean;
  silenced: boolean;
  eye: number;
  upgrades: (Offer | null)[];
  next_ranges: number[];
  book_offers: {
    [k: string]: Offer;
  };
  refund: number;
  move_cost: number;
}
export interface AttackView {
  look: string;
  melee: boolean;
  type: "physical" | "magic" | "pure";
  damage: number;
  per_second: number;
  range: number;
  splash: number;
  flight: number;
  sees: boolean;
}
export interface Offer {
  cost: number;
  denial:
    | (
        | "run_over"
        | "not_enough_gold"
        | "not_in_loadout"
        | "class_full"
        | "cannot_build_there"
        | "cell_taken"
        | "no_tower_there"
        | "not_your_tower"
        | "path_complete"
        | "two_paths_only"
        | "one_deep_path"
        | "tier_taken"
        | "form_barred"
        | "books_full"
        | "no_cooldown"
        | "cannot_walk_there"
        | "branch_complete"
        | "not_enough_points"
        | "ability_not_ready"
        | "no_target"
        | "no_such_power"
        | "not_on_road"
        | "wave_still_coming"
        | "field_not_clear"
        | "wave_already_called"
        | "not_won"
        | "not_lost"
        | "not_your_island"
        | "not_your_turn"
        | "hall_decides"
        | "no_such_seat"
      )
    | null;
}
export interface HeroView {
  kind: string;
  player: number;
  level: number;
  points: number;
  talents: number[];
  lessons: (Offer | null)[];
  priority: "first" | "last" | "strongest" | "nearest";
  attack: AttackView;
  speed: number;
  ability_radius: number;
  ability_ticks: number;
  ready_at: number;
}
export interface MinionView {
  kind: string;
  master: number;
  attack: AttackView;
}
export interface GroundView {
  name: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  radius: number;
  charges: number | null;
}
export interface Report {
  seconds: number;
  medal: ("bronze" | "silver" | "gold") | null;
  players: PlayerReport[];
  mvp: number;
  leaks_by_wave: {
    [k: string]: number;
  };
  leaks_by_enemy: {
    [k: string]: number;
  };
}
export interface PlayerReport {
  hero: string;
  level: number;
  damage: {
    [k: string]: number;
  };
  kills: {
    [k: string]: number;
  };
  built: number;
  abilities: number;
  starting_gold: number;
  earned: {
    [k: string]: number;
  };
  spent: {
    [k: string]: number;
  };
}
export interface JoinLobby {
  type: "join";
  /**
   * An account's own name takes its place.
   */
  name: string;
  hero: string;
  /**
   * @minItems 6
   * @maxItems 6
   */
  classes: [string, string, string, string, string, string];
}
export interface ChooseTeam {
  type: "choose_team";
  hero: string;
  /**
   * @minItems 6
   * @maxItems 6
   */
  classes: [string, string, string, string, string, string];
}
export interface ChooseDifficulty {
  type: "choose_difficulty";
  difficulty: "easy" | "normal" | "hard" | "nightmare";
}
export interface SetReady {
  type: "set_ready";
  ready: boolean;
  /**
   * As the player saw it. Nobody is made ready for another.
   */
  difficulty: "easy" | "normal" | "hard" | "nightmare";
}
export interface RemoveSeat {
  type: "remove";
  seat: number;
}
/**
 * The page is closing. Its seat is kept.
 */
export interface StepOut {
  type: "step_out";
}
export interface LeaveLobby {
  type: "leave";
}
export interface StartMatch {
  type: "start";
}
export interface LobbyView {
  code: string;
  invitation: string;
  revision: number;
  difficulty: "easy" | "normal" | "hard" | "nightmare";
  /**
   * The first is the founder's.
   */
  seats: SeatView[];
  /**
   * The id of the asker's seat.
   */
  you: number | null;
  /**
   * The founder has sent the asker away.
   */
  removed: boolean;
  may_start: boolean;
  playing: boolean;
  /**
   * The latest, if the asker is in it.
   */
  match: MatchView | null;
}
export interface SeatView {
  id: number;
  name: string;
  hero: string;
  classes: string[];
  connected: boolean;
  ready: boolean;
}
export interface MatchView {
  run: string;
  names: string[];
}
export interface NewLobby {
  founder: JoinLobby;
  difficulty: "easy" | "normal" | "hard" | "nightmare";
}
export interface Catalogue {
  classes: TowerClass[];
  heroes: HeroKind[];
  creatures: Creature[];
  enemies: EnemyKind[];
  maps: CatalogueMap[];
  difficulties: Difficulty[];
  mutators: Mutator[];
  templates: Template[];
  powers: (GoldRain | TimeStop | HeroicCall | HealingPotion | RoadTrap | Meteor)[];
  books: Book[];
  perks: Perk[];
  achievements: Achievement[];
}
export interface TowerClass {
  id: string;
  cost: number;
  attack: Attack;
  effects: (
    | Burst
    | Zone
    | Strike
    | Harm
    | Wound
    | Execute
    | Burn
    | Poison
    | Drain
    | Finish
    | Slow
    | Restrain
    | Statue
    | Shock
    | Stagger
    | Push
    | Rewind
    | Mark
    | Sunder
    | Wither
    | Suppress
    | Quarry
    | Coin
    | Pilfer
    | Gild
    | Enrich
    | Rally
    | Ward
    | Raise
    | Pierce
    | Sight
    | Form
    | Targets
    | Splash
    | NoSplash
    | Chain
    | Line
    | Static
    | Bane
    | Distance
    | LastLight
    | Comrades
    | Vengeance
    | LastStand
    | ShieldFury
    | Souls
    | Patience
    | Contagion
    | Purse
    | Loot
    | GoldChain
    | Income
    | Encore
    | Interest
    | Bless
    | GrantSight
    | SoulEye
    | Muse
    | LeakShield
    | Mend
    | Revive1
    | Crit
    | Sometimes
    | Gamble
    | Every
    | Charge
    | Magazine
    | Focus
    | Rage
    | Momentum
    | Skill
    | Aura
    | Trap
    | Hone
    | Widen
    | Quicken
    | Echo
    | Summon
    | RaiseDead
  )[];
  /**
   * @minItems 3
   * @maxItems 3
   */
  paths: [Path, Path, Path];
}
export interface Attack {
  look: string;
  reach: "melee" | "missile" | "beam";
  type: "physical" | "magic" | "pure";
  damage: number;
  ms: number;
  range: number;
}
/**
 * On the nearest `most` around it, itself among them. They are pulled together by `pull` pixels.
 */
export interface Burst {
  kind: "burst";
  name: string;
  radius: number;
  most: number;
  pull: number;
  effects: (
    | Burst
    | Zone
    | Strike
    | Harm
    | Wound
    | Execute
    | Burn
    | Poison
    | Drain
    | Finish
    | Slow
    | Restrain
    | Statue
    | Shock
    | Stagger
    | Push
    | Rewind
    | Mark
    | Sunder
    | Wither
    | Suppress
    | Quarry
    | Coin
    | Pilfer
    | Gild
    | Enrich
    | Rally
    | Ward
  )[];
}
/**
 * Leaves ground under it that acts twice a second, on up to 10 enemies.
 */
export interface Zone {
  kind: "zone";
  name: string;
  radius: number;
  ms: number;
  pull: number;
  effects: (
    | Burst
    | Zone
    | Strike
    | Harm
    | Wound
    | Execute
    | Burn
    | Poison
    | Drain
    | Finish
    | Slow
    | Restrain
    | Statue
    | Shock
    | Stagger
    | Push
    | Rewind
    | Mark
    | Sunder
    | Wither
    | Suppress
    | Quarry
    | Coin
    | Pilfer
    | Gild
    | Enrich
    | Rally
    | Ward
  )[];
}
/**
 * `percent` of the unit's own blow, with its bonuses.
 */
export interface Strike {
  kind: "strike";
  percent: number;
}
export interface Harm {
  kind: "harm";
  damage: number;
  type: "physical" | "magic" | "pure";
}
/**
 * Pure: `percent` of its remaining health. A boss or mini-boss takes `damage` and `stagger` instead.
 */
export interface Wound {
  kind: "wound";
  percent: number;
  damage: number;
  stagger: number;
}
/**
 * Kills one that has no more than `percent` of its health left, unless it is a boss or mini-boss.
 */
export interface Execute {
  kind: "execute";
  percent: number;
}
/**
 * Magic `damage` a second.
 */
export interface Burn {
  kind: "burn";
  damage: number;
  ms: number;
}
/**
 * `damage` a second for each of up to `most` stacks.
 */
export interface Poison {
  kind: "poison";
  damage: number;
  ms: number;
  most: number;
  type: "magic" | "pure";
}
/**
 * Pure: `percent` of its full health a second; on a boss or mini-boss, no more than `most`.
 */
export interface Drain {
  kind: "drain";
  percent: number;
  most: number;
  ms: number;
}
/**
 * Uses up the unit's own poison on it, and deals `percent` of what that had still to do.
 */
export interface Finish {
  kind: "finish";
  percent: number;
}
export interface Slow {
  kind: "slow";
  percent: number;
  ms: number;
}
export interface Restrain {
  kind: "hold";
  how: "stun" | "root" | "freeze";
  ms: number;
}
/**
 * A freeze, in gold.
 */
export interface Statue {
  kind: "statue";
  ms: number;
}
/**
 * Every `count`th that this unit gives one enemy stuns it.
 */
export interface Shock {
  kind: "shock";
  count: number;
  ms: number;
}
export interface Stagger {
  kind: "stagger";
  amount: number;
}
/**
 * Back along the road. To banish is to push a long way, with a flash.
 */
export interface Push {
  kind: "push" | "banish";
  px: number;
}
/**
 * Freezes for `ms` and puts back by `px`.
 *
 * An elite or mini-boss goes back half as far and is slowed instead; a boss is slowed and staggered.
 */
export interface Rewind {
  kind: "rewind";
  ms: number;
  px: number;
  stagger: number;
}
/**
 * Exposure.
 */
export interface Mark {
  kind: "mark";
  percent: number;
  ms: number;
}
/**
 * Takes that many points from both resistances.
 */
export interface Sunder {
  kind: "sunder";
  percent: number;
  ms: number;
}
/**
 * It cannot be healed.
 */
export interface Wither {
  kind: "wither";
  ms: number;
}
/**
 * It uses no ability, and does not regenerate, split or grow enraged.
 */
export interface Suppress {
  kind: "suppress";
  ms: number;
}
/**
 * The unit shoots at it first, harder and through armour. If it dies, the strongest in range is next.
 */
export interface Quarry {
  kind: "quarry";
  percent: number;
  pierce: number;
  ms: number;
  jumps: number;
}
export interface Coin {
  kind: "coin";
  gold: number;
}
/**
 * Once from each enemy.
 */
export interface Pilfer {
  kind: "pilfer";
  gold: number;
}
/**
 * Whoever kills a gilded enemy, it pays `percent` of its bounty again. The richest gilding counts.
 */
export interface Gild {
  kind: "gild";
  percent: number;
  ms: number;
}
/**
 * Gilds it, at `percent` of the unit's usual gilding.
 */
export interface Enrich {
  kind: "enrich";
  percent: number;
}
/**
 * In a skill: for the towers within its radius.
 */
export interface Rally {
  kind: "rally";
  stat: "damage" | "rate" | "cooldown";
  percent: number;
  ms: number;
}
/**
 * In a skill: the towers within its radius are freed from silence, and safe from it.
 */
export interface Ward {
  kind: "ward";
  ms: number;
}
/**
 * Each multiplies what there is by then. `stride` is a hero's speed, `minions` their damage.
 */
export interface Raise {
  kind: "damage" | "rate" | "range" | "stride" | "minions";
  percent: number;
}
/**
 * Its attacks ignore that much of a resistance.
 */
export interface Pierce {
  kind: "pierce";
  percent: number;
}
export interface Sight {
  kind: "sight";
}
/**
 * Another attack, which the unit's raises then apply to.
 */
export interface Form {
  kind: "form";
  attack: Attack;
}
export interface Targets {
  kind: "targets";
  count: number;
}
/**
 * `most` counts the target too.
 */
export interface Splash {
  kind: "splash";
  radius: number;
  most: number;
}
export interface NoSplash {
  kind: "no_splash";
}
/**
 * Jumps `count` times, each time with `percent` of the hit before.
 */
export interface Chain {
  kind: "chain";
  count: number;
  percent: number;
  radius: number;
}
/**
 * Hits up to `count` in all, on the line from the unit through its target.
 */
export interface Line {
  kind: "line";
  count: number;
}
/**
 * Every `px` walked gives a charge. An attack spends one to jump to a second enemy with `percent`.
 *
 * The ability spends them all: each gives it one more target and 10% more damage.
 */
export interface Static {
  kind: "static";
  px: number;
  most: number;
  percent: number;
}
export interface Bane {
  kind: "bane";
  against: "undead" | "boss" | "elite" | "slowed" | "unhurt" | "gilded";
  percent: number;
}
/**
 * For each cell between them.
 */
export interface Distance {
  kind: "distance";
  percent: number;
}
/**
 * Grows from nothing at the road's start to `percent` at its end.
 */
export interface LastLight {
  kind: "last_light";
  percent: number;
}
/**
 * For each other class that has a tower within the radius.
 */
export interface Comrades {
  kind: "comrades";
  percent: number;
  radius: number;
}
/**
 * For each life that the run has lost.
 */
export interface Vengeance {
  kind: "vengeance";
  percent: number;
  most: number;
}
/**
 * While no more than `lives` are left.
 */
export interface LastStand {
  kind: "last_stand";
  lives: number;
  percent: number;
}
/**
 * For each life that the leak shield has saved in this wave.
 */
export interface ShieldFury {
  kind: "shield_fury";
  percent: number;
}
/**
 * For each death in range, up to `most` deaths, until the field is clear.
 */
export interface Souls {
  kind: "souls";
  percent: number;
  most: number;
}
/**
 * For each second of a wave spent standing, up to `most` percent. Setting off halves it.
 */
export interface Patience {
  kind: "patience";
  percent: number;
  most: number;
}
/**
 * When a poisoned enemy dies in range, its poisons pass to the nearest `most` around it.
 */
export interface Contagion {
  kind: "contagion";
  radius: number;
  most: number;
}
/**
 * The most that it makes from enemies in a wave.
 */
export interface Purse {
  kind: "purse";
  gold: number;
}
/**
 * For each of its own kills.
 */
export interface Loot {
  kind: "loot";
  gold: number;
}
/**
 * When one that it gilded dies, the nearest `most` are gilded.
 */
export interface GoldChain {
  kind: "gold_chain";
  radius: number;
  most: number;
}
/**
 * After each wave. A player's second such tower pays half, and the third a quarter.
 */
export interface Income {
  kind: "income";
  gold: number;
}
/**
 * The bonus for an early call is `percent` of the usual.
 */
export interface Encore {
  kind: "encore";
  percent: number;
}
/**
 * After each wave, on the gold in hand, up to `gold`.
 */
export interface Interest {
  kind: "interest";
  percent: number;
  gold: number;
}
/**
 * An aura for the other towers within `radius`, or within its range.
 */
export interface Bless {
  kind: "bless";
  stat: "damage" | "rate" | "cooldown";
  percent: number;
  radius: number;
}
/**
 * The other towers in its range see the camouflaged.
 */
export interface GrantSight {
  kind: "grant_sight";
}
/**
 * Within the radius, all see the camouflaged.
 */
export interface SoulEye {
  kind: "soul_eye";
  radius: number;
}
/**
 * Heroes' abilities come back that much faster, wherever they are. The best counts.
 */
export interface Muse {
  kind: "muse";
  percent: number;
}
/**
 * In each wave. All shields together save no more than 5.
 */
export interface LeakShield {
  kind: "leak_shield";
  lives: number;
}
/**
 * Gives back lost lives, after every so many waves.
 */
export interface Mend {
  kind: "mend";
  lives: number;
  waves: number;
}
/**
 * Once in a run, when the last life goes.
 */
export interface Revive1 {
  kind: "revive";
  lives: number;
}
/**
 * Deals `percent` of the usual.
 */
export interface Crit {
  kind: "crit";
  chance: number;
  percent: number;
  effects: (
    | Burst
    | Zone
    | Strike
    | Harm
    | Wound
    | Execute
    | Burn
    | Poison
    | Drain
    | Finish
    | Slow
    | Restrain
    | Statue
    | Shock
    | Stagger
    | Push
    | Rewind
    | Mark
    | Sunder
    | Wither
    | Suppress
    | Quarry
    | Coin
    | Pilfer
    | Gild
    | Enrich
    | Rally
    | Ward
  )[];
}
export interface Sometimes {
  kind: "chance";
  name: string;
  chance: number;
  effects: (
    | Burst
    | Zone
    | Strike
    | Harm
    | Wound
    | Execute
    | Burn
    | Poison
    | Drain
    | Finish
    | Slow
    | Restrain
    | Statue
    | Shock
    | Stagger
    | Push
    | Rewind
    | Mark
    | Sunder
    | Wither
    | Suppress
    | Quarry
    | Coin
    | Pilfer
    | Gild
    | Enrich
    | Rally
    | Ward
  )[];
}
/**
 * Each attack deals between `least` and `most` percent of the usual.
 */
export interface Gamble {
  kind: "gamble";
  least: number;
  most: number;
}
/**
 * Every `nth` attack deals `percent` of the usual.
 */
export interface Every {
  kind: "every";
  name: string;
  nth: number;
  percent: number;
  effects: (
    | Burst
    | Zone
    | Strike
    | Harm
    | Wound
    | Execute
    | Burn
    | Poison
    | Drain
    | Finish
    | Slow
    | Restrain
    | Statue
    | Shock
    | Stagger
    | Push
    | Rewind
    | Mark
    | Sunder
    | Wither
    | Suppress
    | Quarry
    | Coin
    | Pilfer
    | Gild
    | Enrich
    | Rally
    | Ward
  )[];
}
/**
 * Like `every`, but an idle second counts as an attack. With `in_turn`, one rider comes at a time.
 */
export interface Charge {
  kind: "charge";
  nth: number;
  percent: number;
  in_turn: boolean;
  effects: (
    | Burst
    | Zone
    | Strike
    | Harm
    | Wound
    | Execute
    | Burn
    | Poison
    | Drain
    | Finish
    | Slow
    | Restrain
    | Statue
    | Shock
    | Stagger
    | Push
    | Rewind
    | Mark
    | Sunder
    | Wither
    | Suppress
    | Quarry
    | Coin
    | Pilfer
    | Gild
    | Enrich
    | Rally
    | Ward
  )[];
}
/**
 * Fires `count` shots `rate` percent faster, and then reloads for `ms`.
 */
export interface Magazine {
  kind: "magazine";
  count: number;
  rate: number;
  ms: number;
}
/**
 * Each attack on the same enemy deals `percent` more, up to `most` times. Another target starts again.
 */
export interface Focus {
  kind: "focus";
  percent: number;
  most: number;
}
/**
 * Each attack adds `percent` damage and `rate`, up to `most` times. It is lost after `ms` with none.
 */
export interface Rage {
  kind: "rage";
  percent: number;
  rate: number;
  most: number;
  ms: number;
}
/**
 * It attacks `percent` faster while it walks, and for a second after.
 */
export interface Momentum {
  kind: "momentum";
  percent: number;
}
/**
 * On up to `most` enemies within `radius`, or in range. One that `lasts` is a zone around the unit.
 */
export interface Skill {
  kind: "skill";
  name: string;
  ms: number;
  aim: "around" | "strongest" | "nearest" | "crowd";
  most: number;
  radius: number;
  against: ("undead" | "boss" | "elite" | "slowed" | "unhurt" | "gilded") | null;
  lasts: number;
  effects: (
    | Burst
    | Zone
    | Strike
    | Harm
    | Wound
    | Execute
    | Burn
    | Poison
    | Drain
    | Finish
    | Slow
    | Restrain
    | Statue
    | Shock
    | Stagger
    | Push
    | Rewind
    | Mark
    | Sunder
    | Wither
    | Suppress
    | Quarry
    | Coin
    | Pilfer
    | Gild
    | Enrich
    | Rally
    | Ward
  )[];
}
/**
 * Twice a second, on every enemy in range.
 */
export interface Aura {
  kind: "aura";
  name: string;
  against: ("undead" | "boss" | "elite" | "slowed" | "unhurt" | "gilded") | null;
  effects: (
    | Burst
    | Zone
    | Strike
    | Harm
    | Wound
    | Execute
    | Burn
    | Poison
    | Drain
    | Finish
    | Slow
    | Restrain
    | Statue
    | Shock
    | Stagger
    | Push
    | Rewind
    | Mark
    | Sunder
    | Wither
    | Suppress
    | Quarry
    | Coin
    | Pilfer
    | Gild
    | Enrich
    | Rally
    | Ward
  )[];
}
/**
 * Laid on the road in range, up to `most` at a time. Each catches `charges` enemies.
 */
export interface Trap {
  kind: "trap";
  name: string;
  ms: number;
  most: number;
  charges: number;
  effects: (
    | Burst
    | Zone
    | Strike
    | Harm
    | Wound
    | Execute
    | Burn
    | Poison
    | Drain
    | Finish
    | Slow
    | Restrain
    | Statue
    | Shock
    | Stagger
    | Push
    | Rewind
    | Mark
    | Sunder
    | Wither
    | Suppress
    | Quarry
    | Coin
    | Pilfer
    | Gild
    | Enrich
    | Rally
    | Ward
  )[];
}
/**
 * Adds riders to the ability, or replaces those of their kind.
 */
export interface Hone {
  kind: "hone";
  effects: (
    | Burst
    | Zone
    | Strike
    | Harm
    | Wound
    | Execute
    | Burn
    | Poison
    | Drain
    | Finish
    | Slow
    | Restrain
    | Statue
    | Shock
    | Stagger
    | Push
    | Rewind
    | Mark
    | Sunder
    | Wither
    | Suppress
    | Quarry
    | Coin
    | Pilfer
    | Gild
    | Enrich
    | Rally
    | Ward
  )[];
}
export interface Widen {
  kind: "widen";
  percent: number;
}
/**
 * Its cooldown is that much shorter.
 */
export interface Quicken {
  kind: "quicken";
  percent: number;
}
/**
 * The ability repeats itself after `ms`.
 */
export interface Echo {
  kind: "echo";
  ms: number;
}
/**
 * Companions, who stay for as long as their master.
 */
export interface Summon {
  kind: "summon";
  creature: string;
  count: number;
}
/**
 * From every so many `corpses` that fall on the ground in range, while it has fewer than `most`.
 */
export interface RaiseDead {
  kind: "raise";
  name: string;
  creature: string;
  most: number;
  corpses: number;
}
export interface Path {
  id: string;
  style:
    | "destroyer"
    | "sharp"
    | "control"
    | "economy"
    | "support"
    | "gambler"
    | "poison"
    | "summoner"
    | "rapid"
    | "sustain"
    | "shifter";
  /**
   * @minItems 4
   * @maxItems 4
   */
  tiers: [Tier, Tier, Tier, Tier];
}
export interface Tier {
  id: string;
  /**
   * @minItems 1
   */
  effects: [
    (
      | Burst
      | Zone
      | Strike
      | Harm
      | Wound
      | Execute
      | Burn
      | Poison
      | Drain
      | Finish
      | Slow
      | Restrain
      | Statue
      | Shock
      | Stagger
      | Push
      | Rewind
      | Mark
      | Sunder
      | Wither
      | Suppress
      | Quarry
      | Coin
      | Pilfer
      | Gild
      | Enrich
      | Rally
      | Ward
      | Raise
      | Pierce
      | Sight
      | Form
      | Targets
      | Splash
      | NoSplash
      | Chain
      | Line
      | Static
      | Bane
      | Distance
      | LastLight
      | Comrades
      | Vengeance
      | LastStand
      | ShieldFury
      | Souls
      | Patience
      | Contagion
      | Purse
      | Loot
      | GoldChain
      | Income
      | Encore
      | Interest
      | Bless
      | GrantSight
      | SoulEye
      | Muse
      | LeakShield
      | Mend
      | Revive1
      | Crit
      | Sometimes
      | Gamble
      | Every
      | Charge
      | Magazine
      | Focus
      | Rage
      | Momentum
      | Skill
      | Aura
      | Trap
      | Hone
      | Widen
      | Quicken
      | Echo
      | Summon
      | RaiseDead
    ),
    ...(
      | Burst
      | Zone
      | Strike
      | Harm
      | Wound
      | Execute
      | Burn
      | Poison
      | Drain
      | Finish
      | Slow
      | Restrain
      | Statue
      | Shock
      | Stagger
      | Push
      | Rewind
      | Mark
      | Sunder
      | Wither
      | Suppress
      | Quarry
      | Coin
      | Pilfer
      | Gild
      | Enrich
      | Rally
      | Ward
      | Raise
      | Pierce
      | Sight
      | Form
      | Targets
      | Splash
      | NoSplash
      | Chain
      | Line
      | Static
      | Bane
      | Distance
      | LastLight
      | Comrades
      | Vengeance
      | LastStand
      | ShieldFury
      | Souls
      | Patience
      | Contagion
      | Purse
      | Loot
      | GoldChain
      | Income
      | Encore
      | Interest
      | Bless
      | GrantSight
      | SoulEye
      | Muse
      | LeakShield
      | Mend
      | Revive1
      | Crit
      | Sometimes
      | Gamble
      | Every
      | Charge
      | Magazine
      | Focus
      | Rage
      | Momentum
      | Skill
      | Aura
      | Trap
      | Hone
      | Widen
      | Quicken
      | Echo
      | Summon
      | RaiseDead
    )[]
  ];
  cost: number;
}
export interface HeroKind {
  id: string;
  speed: number;
  learning: number;
  attack: Attack;
  effects: (
    | Burst
    | Zone
    | Strike
    | Harm
    | Wound
    | Execute
    | Burn
    | Poison
    | Drain
    | Finish
    | Slow
    | Restrain
    | Statue
    | Shock
    | Stagger
    | Push
    | Rewind
    | Mark
    | Sunder
    | Wither
    | Suppress
    | Quarry
    | Coin
    | Pilfer
    | Gild
    | Enrich
    | Rally
    | Ward
    | Raise
    | Pierce
    | Sight
    | Form
    | Targets
    | Splash
    | NoSplash
    | Chain
    | Line
    | Static
    | Bane
    | Distance
    | LastLight
    | Comrades
    | Vengeance
    | LastStand
    | ShieldFury
    | Souls
    | Patience
    | Contagion
    | Purse
    | Loot
    | GoldChain
    | Income
    | Encore
    | Interest
    | Bless
    | GrantSight
    | SoulEye
    | Muse
    | LeakShield
    | Mend
    | Revive1
    | Crit
    | Sometimes
    | Gamble
    | Every
    | Charge
    | Magazine
    | Focus
    | Rage
    | Momentum
    | Skill
    | Aura
    | Trap
    | Hone
    | Widen
    | Quicken
    | Echo
    | Summon
    | RaiseDead
  )[];
  ability: Skill;
  /**
   * @minItems 3
   * @maxItems 3
   */
  branches: [Branch, Branch, Branch];
}
export interface Branch {
  id: string;
  /**
   * @minItems 4
   * @maxItems 4
   */
  nodes: [Talent, Talent, Talent, Talent];
}
export interface Talent {
  id: string;
  /**
   * @minItems 1
   */
  effects: [
    (
      | Burst
      | Zone
      | Strike
      | Harm
      | Wound
      | Execute
      | Burn
      | Poison
      | Drain
      | Finish
      | Slow
      | Restrain
      | Statue
      | Shock
      | Stagger
      | Push
      | Rewind
      | Mark
      | Sunder
      | Wither
      | Suppress
      | Quarry
      | Coin
      | Pilfer
      | Gild
      | Enrich
      | Rally
      | Ward
      | Raise
      | Pierce
      | Sight
      | Form
      | Targets
      | Splash
      | NoSplash
      | Chain
      | Line
      | Static
      | Bane
      | Distance
      | LastLight
      | Comrades
      | Vengeance
      | LastStand
      | ShieldFury
      | Souls
      | Patience
      | Contagion
      | Purse
      | Loot
      | GoldChain
      | Income
      | Encore
      | Interest
      | Bless
      | GrantSight
      | SoulEye
      | Muse
      | LeakShield
      | Mend
      | Revive1
      | Crit
      | Sometimes
      | Gamble
      | Every
      | Charge
      | Magazine
      | Focus
      | Rage
      | Momentum
      | Skill
      | Aura
      | Trap
      | Hone
      | Widen
      | Quicken
      | Echo
      | Summon
      | RaiseDead
    ),
    ...(
      | Burst
      | Zone
      | Strike
      | Harm
      | Wound
      | Execute
      | Burn
      | Poison
      | Drain
      | Finish
      | Slow
      | Restrain
      | Statue
      | Shock
      | Stagger
      | Push
      | Rewind
      | Mark
      | Sunder
      | Wither
      | Suppress
      | Quarry
      | Coin
      | Pilfer
      | Gild
      | Enrich
      | Rally
      | Ward
      | Raise
      | Pierce
      | Sight
      | Form
      | Targets
      | Splash
      | NoSplash
      | Chain
      | Line
      | Static
      | Bane
      | Distance
      | LastLight
      | Comrades
      | Vengeance
      | LastStand
      | ShieldFury
      | Souls
      | Patience
      | Contagion
      | Purse
      | Loot
      | GoldChain
      | Income
      | Encore
      | Interest
      | Bless
      | GrantSight
      | SoulEye
      | Muse
      | LeakShield
      | Mend
      | Revive1
      | Crit
      | Sometimes
      | Gamble
      | Every
      | Charge
      | Magazine
      | Focus
      | Rage
      | Momentum
      | Skill
      | Aura
      | Trap
      | Hone
      | Widen
      | Quicken
      | Echo
      | Summon
      | RaiseDead
    )[]
  ];
}
export interface Creature {
  id: string;
  speed: number;
  lasts: number;
  holds: number;
  guard: number;
  attack: Attack;
  effects: (
    | Burst
    | Zone
    | Strike
    | Harm
    | Wound
    | Execute
    | Burn
    | Poison
    | Drain
    | Finish
    | Slow
    | Restrain
    | Statue
    | Shock
    | Stagger
    | Push
    | Rewind
    | Mark
    | Sunder
    | Wither
    | Suppress
    | Quarry
    | Coin
    | Pilfer
    | Gild
    | Enrich
    | Rally
    | Ward
    | Raise
    | Pierce
    | Sight
    | Form
    | Targets
    | Splash
    | NoSplash
    | Chain
    | Line
    | Static
    | Bane
    | Distance
    | LastLight
    | Comrades
    | Vengeance
    | LastStand
    | ShieldFury
    | Souls
    | Patience
    | Contagion
    | Purse
    | Loot
    | GoldChain
    | Income
    | Encore
    | Interest
    | Bless
    | GrantSight
    | SoulEye
    | Muse
    | LeakShield
    | Mend
    | Revive1
    | Crit
    | Sometimes
    | Gamble
    | Every
    | Charge
    | Magazine
    | Focus
    | Rage
    | Momentum
    | Skill
    | Aura
    | Trap
    | Hone
    | Widen
    | Quicken
    | Echo
    | Summon
    | RaiseDead
  )[];
}
export interface EnemyKind {
  id: string;
  health: number;
  speed: number;
  bounty: number;
  lives: number;
  physical: number;
  magic: number;
  rank: "normal" | "mini_boss" | "boss";
  stagger: number;
  flying: boolean;
  camouflaged: boolean;
  undead: boolean;
  unslowable: boolean;
  traits: (
    Dash | Fade | Phase | Heal | Brood | Breath | Quake | WarCry | Regenerate | Split | Grudge | Frenzy | Shell
  )[];
}
export interface Dash {
  ms: number;
  kind: "dash";
  px: number;
}
export interface Fade {
  ms: number;
  kind: "fade";
  lasts: number;
}
export interface Phase {
  ms: number;
  kind: "phase";
  lasts: number;
  percent: number;
}
export interface Heal {
  ms: number;
  kind: "heal";
  radius: number;
  percent: number;
}
export interface Brood {
  ms: number;
  kind: "brood";
  enemy: string;
  count: number;
  most: number;
}
export interface Breath {
  ms: number;
  kind: "breath";
  radius: number;
  lasts: number;
}
export interface Quake {
  ms: number;
  kind: "quake";
  radius: number;
}
export interface WarCry {
  ms: number;
  kind: "war_cry";
  radius: number;
  percent: number;
  lasts: number;
}
export interface Regenerate {
  kind: "regenerate";
  percent: number;
}
export interface Split {
  kind: "split";
  enemy: string;
  count: number;
}
export interface Grudge {
  kind: "grudge";
  enemy: string;
  radius: number;
  percent: number;
}
export interface Frenzy {
  kind: "frenzy";
  below: number;
  percent: number;
  haste: number;
}
export interface Shell {
  kind: "shell";
  percent: number;
  most: number;
  ms: number;
}
export interface CatalogueMap {
  id: string;
  health: number;
  sight: number;
  players: number;
  islands: [number, number, number, number][];
  bosses: string[];
  routes: [number, number][][][];
  rows: string[];
  /**
   * @minItems 30
   * @maxItems 30
   */
  waves: [
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][],
    [string, number, number][]
  ];
  arena: boolean;
  buildable: [number, number][];
  road: [number, number][];
  /**
   * @minItems 2
   * @maxItems 2
   */
  start: [number, number];
  roads: RoadLine[];
}
export interface RoadLine {
  flying: boolean;
  segments: [number, number, number, number, number][];
}
export interface Difficulty {
  id: "easy" | "normal" | "hard" | "nightmare";
  waves: number;
  lives: number;
  gold: number;
  health: number;
  elite: number;
  cooldowns: number;
  points: number;
  finale: [string, number][];
}
export interface Mutator {
  id: string;
  speed: number;
  health: number;
  count: number;
  resistance: number;
  regeneration: number;
  hidden_every: number;
}
export interface Template {
  id: string;
  ms: number;
  enemies: string[];
  groups: number;
  budget: number;
  escort: string | null;
}
export interface GoldRain {
  id: "gold_rain";
  gold: number;
}
export interface TimeStop {
  id: "time_stop";
  ms: number;
  boss_ms: number;
}
export interface HeroicCall {
  id: "heroic_call";
  percent: number;
  ms: number;
}
export interface HealingPotion {
  id: "healing_potion";
  lives: number;
}
export interface RoadTrap {
  id: "spike_trap" | "glue_trap";
  charges: number;
  effects: (
    | Burst
    | Zone
    | Strike
    | Harm
    | Wound
    | Execute
    | Burn
    | Poison
    | Drain
    | Finish
    | Slow
    | Restrain
    | Statue
    | Shock
    | Stagger
    | Push
    | Rewind
    | Mark
    | Sunder
    | Wither
    | Suppress
    | Quarry
    | Coin
    | Pilfer
    | Gild
    | Enrich
    | Rally
    | Ward
  )[];
}
export interface Meteor {
  id: "meteor";
  damage: number;
  radius: number;
}
export interface Book {
  id: "strength" | "agility" | "intelligence";
  percent: number;
}
export interface Perk {
  id: "gold" | "cost" | "refund" | "damage" | "rate" | "lives" | "chests";
  amount: number;
  ranks: number;
  cost: number;
  needs: ("gold" | "cost" | "refund" | "damage" | "rate" | "lives" | "chests") | null;
}
export interface Achievement {
  id: string;
  measure:
    | "maps_won"
    | "gold_medals"
    | "hard_wins"
    | "nightmare_wins"
    | "endless_waves"
    | "legendary_towers"
    | "books"
    | "hero_level"
    | "great_demons"
    | "most_gold"
    | "early_calls"
    | "chests";
  at_least: number;
  points: number;
}
export interface Best {
  cleared: number;
  /**
   * A victory always has one.
   */
  medal: ("bronze" | "silver" | "gold") | null;
  /**
   * Waves cleared beyond the goal.
   */
  endless: number;
}
/**
 * It is stored, so it is a format. It holds only bests, so recording a run twice changes nothing.
 */
export interface Progress {
  /**
   * By map.
   */
  bests: {
    [k: string]: {
      [k: string]: Best;
    };
  };
  /**
   * The most that one run has reached, by an achievement's measure.
   */
  feats: {
    [k: string]: number;
  };
  perks: {
    [k: string]: number;
  };
}
export interface RunCard {
  id: string;
  map: string;
  difficulty: "easy" | "normal" | "hard" | "nightmare";
  hero: string;
  classes: string[];
  sandbox: boolean;
  cleared: number;
  lives: number;
}
export interface Profile {
  progress: Progress;
  open_maps: string[];
  /**
   * How far each has come. It is earned at its `at_least`.
   */
  achievements: {
    [k: string]: number;
  };
  /**
   * Hero points not yet spent on the knowledge tree.
   */
  points: number;
  /**
   * The one that can be continued.
   */
  run: RunCard | null;
  /**
   * The name of the account that keeps this progress, if the player is signed in.
   */
  account: string | null;
  /**
   * None on a private server.
   */
  tier: ("guest" | "member" | "master" | "king") | null;
  /**
   * The classes and heroes that this player may not start a run with, and the tier that each needs.
   */
  locked: {
    [k: string]: "guest" | "member" | "master" | "king";
  };
  /**
   * The lowest tier for every class and hero. Empty on a private server.
   */
  needs: {
    [k: string]: "guest" | "member" | "master" | "king";
  };
}
export interface NewRun {
  map: string;
  difficulty: "easy" | "normal" | "hard" | "nightmare";
  hero: string;
  /**
   * @minItems 6
   * @maxItems 6
   */
  classes: [string, string, string, string, string, string];
  sandbox: Sandbox | null;
}
/**
 * A run with one ranks nothing.
 */
export interface Sandbox {
  gold: number | null;
  lives: number | null;
  first_wave: number;
}
/**
 * All ranks at once. Taking one back is free.
 */
export interface Perks {
  perks: {
    [k: string]: number;
  };
}
