// Generated from the pydantic contracts by `make protocol`. Do not edit.

export type Command =
  | Join
  | AddGuest
  | SetCapacity
  | Lock
  | Kick
  | Readmit
  | Rename
  | RenameSelf
  | ShowNames
  | SetWeight
  | GiveBonus
  | WithdrawBonus
  | CueCeremony
  | JoinGroup
  | AskForGroup
  | FoundGroup
  | MakeGroups
  | RenameGroup
  | Scatter
  | SeatWaiting
  | Move
  | Merge
  | DeleteGroup
  | ShowScoreboard
  | ShowSeason
  | ShowPrimer
  | CueStory
  | PauseStory
  | CloseStory
  | SetSound
  | TestSound
  | OfferRescue
  | Rescue
  | Claim
  | AnswerClaim
  | TakeOwnSeat
  | Say
  | RaiseHand
  | React
  | LowerHand
  | Mute
  | DeleteMessage
  | SetRoomSettings
  | NameRoom
  | StepShow
  | ChooseGame
  | Dismiss
  | TakeOver
  | Pin
  | CloseReturnSummary
  | SetSeating
  | Start
  | RemoveSeat
  | EndEarly
  | Rematch
  | AddTime
  | Pause
  | Configure
  | Deal
  | AssignRole
  | ClosePhase
  | Nominate
  | OpenPoll
  | CancelVote
  | Reveal
  | AddGroup
  | RecordPick
  | ShowResult
  | Ready
  | Pick
  | Declare
  | CallPause
  | NameSuspect
  | Vote
  | Suspect
  | ConfigureVillages
  | CallFinal
  | Bet
  | LoadQuestions
  | ConfigureQuiz
  | Advance
  | ReplaySound
  | Answer
  | AnswerWith
  | ApproveTexts
  | ConfigureSiege
  | NextWave;
export type ServerFrame = ViewFrame | AnswerFrame | RefusedFrame | PongFrame;
/**
 * Why something was not done. Each device words these in its own language.
 */
export type Refusal =
  | "malformed"
  | "too_large"
  | "too_fast"
  | "foreign_origin"
  | "no_hello"
  | "no_such_room"
  | "not_allowed"
  | "superseded"
  | "unavailable"
  | "signed_out"
  | "wrong_password"
  | "weak_password"
  | "bad_invitation"
  | "too_many_tries"
  | "account_disabled"
  | "no_such_account"
  | "founder_stays"
  | "admins_only"
  | "hosts_only"
  | "site_private"
  | "tier_too_low"
  | "tier_held"
  | "still_pending"
  | "already_resolved"
  | "no_such_application"
  | "no_product"
  | "order_used"
  | "already_supporter"
  | "no_such_post"
  | "topic_locked"
  | "muted"
  | "too_many_posts"
  | "bad_picture"
  | "owns_rooms"
  | "no_such_replay"
  | "no_tokens"
  | "not_revivable"
  | "too_many_pixels"
  | "bad_sound"
  | "start_past_end"
  | "too_many_uploads"
  | "media_full"
  | "no_such_media"
  | "bad_archive"
  | "no_such_season"
  | "too_many_seasons"
  | "season_full"
  | "in_another_season"
  | "no_such_regular"
  | "same_evening"
  | "not_in_crew"
  | "crew_full"
  | "owner_only"
  | "owner_not_away"
  | "host_is_playing"
  | "name_blank"
  | "name_invisible"
  | "name_too_long"
  | "name_taken"
  | "room_locked"
  | "room_full"
  | "kicked"
  | "no_such_member"
  | "no_such_seat"
  | "capacity_too_low"
  | "room_dormant"
  | "check_failed"
  | "bad_rescue"
  | "phone_replaced"
  | "no_groups"
  | "too_many_groups"
  | "group_name_taken"
  | "empty_group"
  | "group_full"
  | "groups_by_host"
  | "groups_settled"
  | "wrong_phase"
  | "too_late"
  | "paused"
  | "no_finished_game"
  | "too_many_bonuses"
  | "no_such_game"
  | "too_few_seats"
  | "too_many_seats"
  | "no_players"
  | "nobody_seated"
  | "no_questions"
  | "no_such_set"
  | "too_many_sets"
  | "set_changed"
  | "picks_gone"
  | "too_few_for_a_village"
  | "table_size"
  | "deck_mismatch"
  | "no_vampire"
  | "too_many_vampires"
  | "medium_needs_secrets"
  | "too_many_decks"
  | "roles_not_dealt"
  | "role_used_up"
  | "no_such_show"
  | "show_changed"
  | "too_many_shows"
  | "show_unready"
  | "show_too_large"
  | "game_in_play"
  | "not_playing"
  | "not_alive"
  | "no_action"
  | "bad_target"
  | "accused_cannot_vote"
  | "entranced"
  | "picks_missing"
  | "too_many_pauses"
  | "on_autopilot"
  | "already_bet"
  | "cannot_reveal"
  | "result_shown"
  | "already_answered"
  | "knocked_out"
  | "channel_closed"
  | "channel_busy"
  | "message_blank"
  | "message_too_long"
  | "slow_down"
  | "silenced"
  | "hushed"
  | "no_such_lobby"
  | "not_in_lobby"
  | "removed_from_lobby"
  | "founder_only"
  | "lobby_full"
  | "lobby_playing"
  | "not_all_ready"
  | "too_many_lobbies"
  | "no_such_run"
  | "run_failed"
  | "arena_full"
  | "too_many_runs"
  | "too_many_starts"
  | "bad_device_link"
  | "map_locked"
  | "perks_not_earned";
export type RunPageFrame = Play | GiveOrder | SetPace | Steer;
export type RunServerFrame =
  WholeFrame | RunFrame | PaceFrame | RunAnswerFrame | WaitingFrame | RefusedFrame | PongFrame;
export type Duty = "owner" | "cohost" | "helper";
export type SlideKind = "welcome" | "break" | "sponsor" | "standings" | "ceremony";
export type CutName = "full" | "highlights";
export type JsonValue = unknown;
export type MediaSize = "large" | "small" | "tiny";
export type Tier = "guest" | "member" | "master" | "king";
export type MemberTier = "member" | "master" | "king";
export type AdSlot = "top" | "left" | "right";
export type Role =
  | "vampire"
  | "villager"
  | "doctor"
  | "seer"
  | "escort"
  | "hunter"
  | "jester"
  | "cursed"
  | "medium"
  | "fool"
  | "jailer"
  | "bodyguard"
  | "witch"
  | "archer"
  | "watcher"
  | "tracker"
  | "detective"
  | "apprentice"
  | "cupid"
  | "mason"
  | "mayor"
  | "prince"
  | "elder"
  | "garlic"
  | "pale"
  | "orphan"
  | "count"
  | "fledgling"
  | "thrall"
  | "sorceress"
  | "framer"
  | "hypnotist"
  | "killer"
  | "avenger"
  | "wanderer"
  | "turned_cursed"
  | "turned_orphan";
export type DeckRole =
  | "vampire"
  | "villager"
  | "doctor"
  | "seer"
  | "escort"
  | "hunter"
  | "jester"
  | "cursed"
  | "medium"
  | "fool"
  | "jailer"
  | "bodyguard"
  | "witch"
  | "archer"
  | "watcher"
  | "tracker"
  | "detective"
  | "apprentice"
  | "cupid"
  | "mason"
  | "mayor"
  | "prince"
  | "elder"
  | "garlic"
  | "pale"
  | "orphan"
  | "count"
  | "fledgling"
  | "thrall"
  | "sorceress"
  | "framer"
  | "hypnotist"
  | "killer"
  | "avenger"
  | "wanderer";
export type Phase =
  | "lobby"
  | "intro"
  | "night"
  | "morning"
  | "shot"
  | "discussion"
  | "poll"
  | "defence"
  | "vote"
  | "revote"
  | "verdict"
  | "last_words"
  | "waiting"
  | "final";
export type Ballot = "hang" | "spare" | "abstain";
export type Team = "village" | "vampires" | "lovers" | "killer";
export type Finding =
  | "vampire"
  | "villager"
  | "doctor"
  | "seer"
  | "escort"
  | "hunter"
  | "jester"
  | "cursed"
  | "medium"
  | "fool"
  | "jailer"
  | "bodyguard"
  | "witch"
  | "archer"
  | "watcher"
  | "tracker"
  | "detective"
  | "apprentice"
  | "cupid"
  | "mason"
  | "mayor"
  | "prince"
  | "elder"
  | "garlic"
  | "pale"
  | "orphan"
  | "count"
  | "fledgling"
  | "thrall"
  | "sorceress"
  | "framer"
  | "hypnotist"
  | "killer"
  | "avenger"
  | "wanderer"
  | "turned_cursed"
  | "turned_orphan"
  | "not_vampire"
  | "not_seer"
  | "same"
  | "different"
  | "visitors"
  | "visited";
export type Scene =
  | VisitScene
  | ProtectionScene
  | AttackScene
  | NoAttackScene
  | QueryScene
  | TrialScene
  | ShotScene
  | FateScene
  | DeedScene
  | QuietScene;
export type Theme = "guild" | "court" | "wedding" | "cauldron" | "masquerade" | "mystery" | "hunt" | "inn";
export type HallPhase =
  | "lobby"
  | "intro"
  | "night"
  | "morning"
  | "shot"
  | "discussion"
  | "poll"
  | "defence"
  | "vote"
  | "revote"
  | "verdict"
  | "last_words"
  | "waiting"
  | "final"
  | "gathering";
export type QuizPhase = "lobby" | "reading" | "question" | "answer" | "board" | "slide" | "final";
export type OptionId = "a" | "b" | "c" | "d" | "e" | "f";
export type QuestionKind =
  "choice" | "true_false" | "select_all" | "ordering" | "typed" | "estimate" | "poll" | "rating" | "cloud" | "slide";
export type Question =
  | ChoiceQuestion
  | TrueFalseQuestion
  | SelectAllQuestion
  | OrderingQuestion
  | TypedQuestion
  | EstimateQuestion
  | PollQuestion
  | RatingQuestion
  | CloudQuestion
  | SlideQuestion;
export type RecapCard = OpeningCard | LeadsCard | HardestCard | FastestCard | WinnersCard;
export type SiegePhase = "lobby" | "primer" | "wave" | "tally" | "final";
export type SiegeMap =
  | "old_dungeon"
  | "mossy_court"
  | "cursed_crypt"
  | "broken_bridges"
  | "demon_hall"
  | "twin_pass"
  | "portal_cave"
  | "storm_ramparts"
  | "dark_cellar"
  | "last_seal";
export type SiegeCard = SiegeOpeningCard | SiegeLeadsCard | SiegeFallsCard | SiegeDefendersCard | SiegeWinnersCard;

export interface Protocol {
  Command?: Command;
  Hello?: Hello;
  ServerFrame?: ServerFrame;
  RunPageFrame?: RunPageFrame;
  RunServerFrame?: RunServerFrame;
  RoomView?: RoomView;
  Duty?: Duty;
  SlideKind?: SlideKind;
  CutName?: CutName;
  Standings?: Standings;
  Credentials?: Credentials;
  Registration?: Registration;
  PasswordChange?: PasswordChange;
  LinkSecret?: LinkSecret;
  PasswordReset?: PasswordReset;
  ResetLink?: ResetLink;
  Host?: Host;
  Whoami?: Whoami;
  Invitation?: Invitation;
  AccountRow?: AccountRow;
  AccountChange?: AccountChange;
  CrewWanted?: CrewWanted;
  CrewInvitation?: CrewInvitation;
  CrewProgress?: CrewProgress;
  CrewSecret?: CrewSecret;
  CrewOffer?: CrewOffer;
  NewRoom?: NewRoom;
  RoomCard?: RoomCard;
  MyRoom?: MyRoom;
  RoomNaming?: RoomNaming;
  Pinning?: Pinning;
  Vitals?: Vitals;
  Health?: Health;
  Refused?: Refused;
  ShowPlan?: ShowPlan;
  ShowEdit?: ShowEdit;
  Show?: Show;
  ShowCard?: ShowCard;
  ShowTemplate?: ShowTemplate;
  ShowItemCheck?: ShowItemCheck;
  ShowCheck?: ShowCheck;
  ShowApplying?: ShowApplying;
  SeasonForm?: SeasonForm;
  SeasonCard?: SeasonCard;
  OwnEvening?: OwnEvening;
  OwnSeason?: OwnSeason;
  SeasonRow?: SeasonRow;
  SeasonTable?: SeasonTable;
  Appearance?: Appearance;
  Regular?: Regular;
  Matching?: Matching;
  SomeRegulars?: SomeRegulars;
  RoomSeason?: RoomSeason;
  PhoneToken?: PhoneToken;
  Recognition?: Recognition;
  Report?: Report;
  Picture?: Picture;
  Clip?: Clip;
  MediaSize?: MediaSize;
  PollRequest?: PollRequest;
  HangUp?: HangUp;
  Closing?: Closing;
  PollResponse?: PollResponse;
  Widget?: Widget;
  Network?: Network;
  Venue?: Venue;
  NetworkChoice?: NetworkChoice;
  Trips?: Trips;
  Speeds?: Speeds;
  PhoneReport?: PhoneReport;
  PhoneCheck?: PhoneCheck;
  NewRehearsal?: NewRehearsal;
  Rehearsal?: Rehearsal;
  RehearsalNotice?: RehearsalNotice;
  Person?: Person;
  Membership?: Membership;
  AvatarOffer?: AvatarOffer;
  Ad?: Ad;
  Switches?: Switches;
  SiteInfo?: SiteInfo;
  SignUp?: SignUp;
  AvatarChoice?: AvatarChoice;
  AccountDeletion?: AccountDeletion;
  NewTierRequest?: NewTierRequest;
  NewSupporterOrder?: NewSupporterOrder;
  Application?: Application;
  TierRequest?: TierRequest;
  SupporterOrder?: SupporterOrder;
  MyApplications?: MyApplications;
  NewPost?: NewPost;
  NewTopic?: NewTopic;
  Posted?: Posted;
  ForumTopic?: ForumTopic;
  TopicList?: TopicList;
  ForumPost?: ForumPost;
  TopicPage?: TopicPage;
  NewReport?: NewReport;
  TopicChange?: TopicChange;
  SiteSummary?: SiteSummary;
  UserRow?: UserRow;
  UserList?: UserList;
  MemberChange?: MemberChange;
  AdminChoice?: AdminChoice;
  RequestRow?: RequestRow;
  RequestList?: RequestList;
  OrderRow?: OrderRow;
  OrderList?: OrderList;
  Decision?: Decision;
  Complaint?: Complaint;
  ReportRow?: ReportRow;
  ReportList?: ReportList;
  NewAd?: NewAd;
  AdList?: AdList;
  BoardRow?: BoardRow;
  Board?: Board;
  GuestName?: GuestName;
  BoardWeek?: BoardWeek;
  BoardWeeks?: BoardWeeks;
  ReplayPart?: ReplayPart;
  Replay?: Replay;
  Quest?: Quest;
  Wallet?: Wallet;
  NewRevival?: NewRevival;
  TokenGrant?: TokenGrant;
  Tier?: Tier;
  MemberTier?: MemberTier;
  AdSlot?: AdSlot;
  View?: View;
  Role?: Role;
  DeckRole?: DeckRole;
  Phase?: Phase;
  Ballot?: Ballot;
  Team?: Team;
  Finding?: Finding;
  Scene?: Scene;
  Story?: Story;
  Theme?: Theme;
  SavedDeck?: SavedDeck;
  DeckShelf?: DeckShelf;
  DeckOrder?: DeckOrder;
  ReadyDeck?: ReadyDeck;
  Forecast?: Forecast;
  Occasion?: Occasion;
  Proposal?: Proposal;
  OwnGame?: OwnGame;
  FasterPace?: FasterPace;
  Estimate?: Estimate;
  VillagesView?: VillagesView;
  VillagesItem?: VillagesItem;
  HallPhase?: HallPhase;
  VillagesRecap?: VillagesRecap;
  QuizView?: QuizView;
  QuizItem?: QuizItem;
  QuizPhase?: QuizPhase;
  OptionId?: OptionId;
  QuestionKind?: QuestionKind;
  Question?: Question;
  Recap?: Recap;
  RecapCard?: RecapCard;
  SetEdit?: SetEdit;
  QuestionSet?: QuestionSet;
  SetCard?: SetCard;
  QuestionTitle?: QuestionTitle;
  Selection?: Selection1;
  SetLoading?: SetLoading;
  Unpacking?: Unpacking;
  ImportOptions?: ImportOptions;
  Readings?: Readings;
  ImportFault?: ImportFault;
  Flagged?: Flagged;
  SampleRow?: SampleRow;
  Sample?: Sample;
  Imported?: Imported;
  SiegeView?: SiegeView;
  SiegePhase?: SiegePhase;
  SiegeMap?: SiegeMap;
  SiegeRecap?: SiegeRecap;
  SiegeCard?: SiegeCard;
}
export interface Join {
  type: "join";
  name: string;
  proof: string | null;
}
/**
 * Lets in a guest who has no phone, even if the room is locked.
 */
export interface AddGuest {
  type: "add_guest";
  name: string;
}
export interface SetCapacity {
  type: "set_capacity";
  capacity: number;
}
export interface Lock {
  type: "lock";
  locked: boolean;
}
/**
 * Puts a member out of the room. A playing seat that is left empty counts as removed.
 */
export interface Kick {
  type: "kick";
  member: string;
}
export interface Readmit {
  type: "readmit";
  member: string;
}
/**
 * The new name counts as approved.
 */
export interface Rename {
  type: "rename";
  member: string;
  name: string;
}
/**
 * In the lobby. It awaits approval if all names do, or if a host has hidden or changed this guest's.
 */
export interface RenameSelf {
  type: "rename_self";
  name: string;
}
/**
 * Approves the names of members and groups, or hides them behind a number.
 */
export interface ShowNames {
  type: "show_names";
  /**
   * @maxItems 700
   */
  ids: string[];
  shown: boolean;
}
/**
 * How many times a finished game counts. With no `game`: the running one, or else the next.
 */
export interface SetWeight {
  type: "set_weight";
  weight: number;
  game: string | null;
}
/**
 * In an evening of tables, a guest's bonus goes to their table.
 */
export interface GiveBonus {
  type: "give_bonus";
  id: string;
  to: string;
  points: number;
  reason: string;
}
export interface WithdrawBonus {
  type: "withdraw_bonus";
  id: string;
}
/**
 * Between games: puts a step of the ceremony on the stage. `opening` is the first, and None closes it.
 */
export interface CueCeremony {
  type: "cue_ceremony";
  step: string | null;
}
/**
 * In the lobby. A game whose seats hold no secret also lets a guest with no group choose one.
 */
export interface JoinGroup {
  type: "join_group";
  seat: string;
}
/**
 * Tells the desks where a guest who has no group sits, when they may not join it by themselves.
 */
export interface AskForGroup {
  type: "ask_for_group";
  seat: string;
}
/**
 * In the lobby. The founder joins it.
 */
export interface FoundGroup {
  type: "found_group";
  name: string;
}
/**
 * Opens empty groups, passing over names that exist. One made during a game waits for the next.
 */
export interface MakeGroups {
  type: "make_groups";
  /**
   * @maxItems 200
   */
  names: string[];
}
export interface RenameGroup {
  type: "rename_group";
  seat: string;
  name: string;
}
/**
 * In the lobby: spreads everyone at random over that many groups, opening `label 1`… as needed.
 */
export interface Scatter {
  type: "scatter";
  groups: number;
  label: string;
}
/**
 * Seats those who wait in the group that they asked for, or else the smallest: in a game, of the living.
 *
 * Whoever finds that group full, or with no part in the game, goes on waiting.
 */
export interface SeatWaiting {
  type: "seat_waiting";
}
/**
 * Members take the group's role and life. A playing group that is left empty lives on, silent.
 */
export interface Move {
  type: "move";
  /**
   * @maxItems 500
   */
  members: string[];
  seat: string | null;
}
/**
 * `into` stays. During a game, `seat` counts as removed.
 */
export interface Merge {
  type: "merge";
  seat: string;
  into: string;
}
/**
 * Its members wait. During a game it counts as removed.
 */
export interface DeleteGroup {
  type: "delete_group";
  seat: string;
}
/**
 * Showing it pauses the story.
 */
export interface ShowScoreboard {
  type: "show_scoreboard";
  shown: boolean;
}
/**
 * The table of the season that the room is in. Whatever is shown or started next takes its place.
 */
export interface ShowSeason {
  type: "show_season";
  shown: boolean;
}
/**
 * Runs the minute of "how to play" on the TV, or stops it. A new phase stops it too.
 */
export interface ShowPrimer {
  type: "show_primer";
  shown: boolean;
}
/**
 * Plays the story from a position, and hides the scoreboard.
 */
export interface CueStory {
  type: "cue_story";
  cut: "full" | "highlights";
  position: number;
  part: number;
}
export interface PauseStory {
  type: "pause_story";
  paused: boolean;
}
export interface CloseStory {
  type: "close_story";
}
export interface SetSound {
  type: "set_sound";
  sound: Sound;
}
export interface Sound {
  effects: number;
  ambience: number;
  narration: boolean;
}
/**
 * Has every TV chime.
 */
export interface TestSound {
  type: "test_sound";
}
/**
 * For ten minutes, the first phone to bring the secret becomes the member's. It ends an earlier offer.
 */
export interface OfferRescue {
  type: "offer_rescue";
  member: string;
  secret: string;
}
/**
 * From a token that is new to the room.
 */
export interface Rescue {
  type: "rescue";
  secret: string;
}
/**
 * From a token that is new to the room: asks the desks for the place of the member of this name.
 */
export interface Claim {
  type: "claim";
  name: string;
  proof: string | null;
}
export interface AnswerClaim {
  type: "answer_claim";
  member: string;
  code: string;
  granted: boolean;
}
/**
 * Ties a playing host to the member behind their player's token, or moves that member to a new token.
 */
export interface TakeOwnSeat {
  type: "take_own_seat";
  token: string;
}
/**
 * It names its channel, so that words meant for one can never land in another.
 */
export interface Say {
  type: "say";
  channel: string;
  text: string;
}
export interface RaiseHand {
  type: "raise_hand";
  raised: boolean;
}
export interface React {
  type: "react";
  emote: "heart" | "laugh" | "gasp" | "doubt" | "cheer";
}
/**
 * With no `member`, everyone's.
 */
export interface LowerHand {
  type: "lower_hand";
  member: string | null;
}
/**
 * A muted guest still reads, but neither writes, raises a hand nor reacts.
 */
export interface Mute {
  type: "mute";
  member: string;
  muted: boolean;
}
/**
 * In a channel that this desk reads.
 */
export interface DeleteMessage {
  type: "delete_message";
  channel: string;
  n: number;
}
export interface SetRoomSettings {
  type: "set_customs";
  customs: RoomSettings;
}
/**
 * How a room is run, whatever it plays.
 */
export interface RoomSettings {
  /**
   * Binds guests and the automatic seating. A host may still move someone into a full group.
   */
  group_cap: number | null;
  /**
   * With no `group_cap`, caps each group at an even share of the room's capacity, so all find a place.
   */
  even_groups: boolean;
  player_groups: boolean;
  approve_names: boolean;
  wording: "classic" | "workplace";
  /**
   * No desk gets a secret. It changes in the lobby only.
   */
  host_plays: boolean;
  /**
   * Phones get the stage's view too, for a room with no TV.
   */
  board_on_phones: boolean;
  slot_minutes: number | null;
  /**
   * The text channels that are on.
   */
  channels: ("room" | "table" | "team" | "out")[];
  hands: boolean;
  reactions: boolean;
}
/**
 * Only its crew sees the name. An empty one takes it away.
 */
export interface NameRoom {
  type: "name_room";
  name: string;
}
/**
 * Between games: puts an item on the stage, in a new phase. None only takes a slide down.
 */
export interface StepShow {
  type: "step_show";
  to: string | null;
}
/**
 * In the lobby.
 */
export interface ChooseGame {
  type: "choose_game";
  game: string;
}
/**
 * Anyone but the owner may dismiss themselves. A co-host may dismiss helpers, and the owner anyone.
 */
export interface Dismiss {
  type: "dismiss";
  host: string;
}
/**
 * Makes a co-host the owner, and an owner who has long been away a co-host.
 */
export interface TakeOver {
  type: "take_over";
}
/**
 * A pinned room is never erased by age.
 */
export interface Pin {
  type: "pin";
  pinned: boolean;
}
export interface CloseReturnSummary {
  type: "close_homecoming";
}
/**
 * In the lobby. Changing to groups leaves everyone without one, and changing back drops the groups.
 */
export interface SetSeating {
  type: "set_seating";
  seating: "individual" | "groups";
  expected_groups: number;
}
export interface Start {
  type: "start";
}
/**
 * Takes a seat out of the running game. Its members stay in it.
 */
export interface RemoveSeat {
  type: "remove_seat";
  seat: string;
}
export interface EndEarly {
  type: "end_early";
}
export interface Rematch {
  type: "rematch";
}
export interface AddTime {
  type: "add_time";
  seconds: (15 | 30 | 60) | 300;
}
export interface Pause {
  type: "pause";
  paused: boolean;
}
export interface Configure {
  type: "configure";
  setup: Setup;
}
export interface Setup {
  /**
   * None follows the recommendation for however many seats there are.
   */
  deck: {
    [k: string]: number;
  } | null;
  rules: Rules;
  durations: Durations;
}
export interface Rules {
  night: "phone" | "classic";
  doctor_self: boolean;
  doctor_repeat: "unlimited" | "not_consecutive" | "once";
  reveal: "always" | "moderator" | "after_rounds";
  hidden_rounds: number;
  /**
   * Run the vampires' extra time on every night of a deck that could tie, so a long night tells nothing.
   */
  fixed_night: boolean;
  /**
   * Nobody dies on the first night: whoever attacks or protects sleeps, and an Escort comes home safe.
   */
  truce: boolean;
  /**
   * The game runs with no moderator. Its nights are then played on the phones.
   */
  autopilot: boolean;
  /**
   * On autopilot.
   */
  anyone_pauses: boolean;
  /**
   * Of the recommended deck. None is the rulebook's.
   */
  theme: ("guild" | "court" | "wedding" | "cauldron" | "masquerade" | "mystery" | "hunt" | "inn") | null;
}
export interface Durations {
  intro: number;
  night: number;
  morning: number;
  discussion: number;
  vote: number;
  revote: number;
  extra: number;
  shot: number;
  defence: number;
  last_words: number;
  verdict: number;
}
/**
 * Deals the whole deck at random.
 */
export interface Deal {
  type: "deal";
}
export interface AssignRole {
  type: "assign_role";
  seat: string;
  role:
    | (
        | "vampire"
        | "villager"
        | "doctor"
        | "seer"
        | "escort"
        | "hunter"
        | "jester"
        | "cursed"
        | "medium"
        | "fool"
        | "jailer"
        | "bodyguard"
        | "witch"
        | "archer"
        | "watcher"
        | "tracker"
        | "detective"
        | "apprentice"
        | "cupid"
        | "mason"
        | "mayor"
        | "prince"
        | "elder"
        | "garlic"
        | "pale"
        | "orphan"
        | "count"
        | "fledgling"
        | "thrall"
        | "sorceress"
        | "framer"
        | "hypnotist"
        | "killer"
        | "avenger"
        | "wanderer"
      )
    | null;
}
/**
 * Ends the phase now. Closing the discussion goes to night with no hanging.
 */
export interface ClosePhase {
  type: "close_phase";
  extra: boolean;
}
export interface Nominate {
  type: "nominate";
  seat: string;
}
/**
 * Opens a free vote.
 */
export interface OpenPoll {
  type: "open_poll";
}
/**
 * Drops a vote, revote or free vote, and goes back to the discussion.
 */
export interface CancelVote {
  type: "cancel_vote";
}
export interface Reveal {
  type: "reveal";
  seat: string;
}
/**
 * Brings a group into the game, to act from the next phase. The name may be a waiting group's.
 */
export interface AddGroup {
  type: "add_group";
  name: string;
  role:
    | "vampire"
    | "villager"
    | "doctor"
    | "seer"
    | "escort"
    | "hunter"
    | "jester"
    | "cursed"
    | "medium"
    | "fool"
    | "jailer"
    | "bodyguard"
    | "witch"
    | "archer"
    | "watcher"
    | "tracker"
    | "detective"
    | "apprentice"
    | "cupid"
    | "mason"
    | "mayor"
    | "prince"
    | "elder"
    | "garlic"
    | "pale"
    | "orphan"
    | "count"
    | "fledgling"
    | "thrall"
    | "sorceress"
    | "framer"
    | "hypnotist"
    | "killer"
    | "avenger"
    | "wanderer";
  /**
   * @maxItems 500
   */
  members: string[];
}
/**
 * In a classic night: whom the woken role pointed at.
 */
export interface RecordPick {
  type: "record_pick";
  call: string;
  target: string;
  second: string | null;
}
/**
 * In a classic night: draws a call's result. From then on, no pick that it rests on can change.
 */
export interface ShowResult {
  type: "show_result";
  call: string;
}
/**
 * Has read their role. On autopilot also: has talked enough, or has ended their speech.
 */
export interface Ready {
  type: "ready";
}
/**
 * Names a seat at night, in a shot or in a free vote.
 */
export interface Pick {
  type: "pick";
  target: string;
  second: string | null;
}
/**
 * A Mayor makes his role public, in a discussion. A group does once more than half have sent it.
 */
export interface Declare {
  type: "declare";
  backed: boolean;
}
/**
 * On autopilot.
 */
export interface CallPause {
  type: "call_pause";
  paused: boolean;
}
/**
 * What a living player with no pick to make does at night. It changes nothing but the final's honours.
 */
export interface NameSuspect {
  type: "name_suspect";
  target: string;
}
export interface Vote {
  type: "vote";
  ballot: "hang" | "spare" | "abstain";
}
/**
 * A dead player's guess at the vampires. It replaces their earlier one of this round.
 */
export interface Suspect {
  type: "suspect";
  /**
   * @maxItems 3
   */
  seats: [] | [string] | [string, string] | [string, string, string];
}
export interface ConfigureVillages {
  type: "configure_villages";
  setup: VillagesSetup;
}
export interface VillagesSetup {
  /**
   * Of the tables that are made for guests who have none.
   */
  size: number;
  /**
   * A table gets the one with as many roles as it has seats, or else the recommended deck.
   *
   * @maxItems 16
   */
  decks:
    | []
    | [
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ];
  rules: Rules1;
  durations: Durations1;
}
export interface Rules1 {
  night: "phone" | "classic";
  doctor_self: boolean;
  doctor_repeat: "unlimited" | "not_consecutive" | "once";
  reveal: "always" | "moderator" | "after_rounds";
  hidden_rounds: number;
  /**
   * Run the vampires' extra time on every night of a deck that could tie, so a long night tells nothing.
   */
  fixed_night: boolean;
  /**
   * Nobody dies on the first night: whoever attacks or protects sleeps, and an Escort comes home safe.
   */
  truce: boolean;
  /**
   * The game runs with no moderator. Its nights are then played on the phones.
   */
  autopilot: boolean;
  /**
   * On autopilot.
   */
  anyone_pauses: boolean;
  /**
   * Of the recommended deck. None is the rulebook's.
   */
  theme: ("guild" | "court" | "wedding" | "cauldron" | "masquerade" | "mystery" | "hunt" | "inn") | null;
}
export interface Durations1 {
  intro: number;
  night: number;
  morning: number;
  discussion: number;
  vote: number;
  revote: number;
  extra: number;
  shot: number;
  defence: number;
  last_words: number;
  verdict: number;
}
/**
 * In the lobby: the next game is one village on the stage, of each table's best in the last.
 */
export interface CallFinal {
  type: "call_final";
  called: boolean;
}
/**
 * By a guest with no game left to play, on a village that plays on. It cannot be changed.
 */
export interface Bet {
  type: "bet";
  table: string;
  on: "village" | "vampires";
}
/**
 * In the lobby.
 */
export interface LoadQuestions {
  type: "load_questions";
  title: string;
  /**
   * @minItems 1
   * @maxItems 100
   */
  questions: [
    (
      | ChoiceQuestion
      | TrueFalseQuestion
      | SelectAllQuestion
      | OrderingQuestion
      | TypedQuestion
      | EstimateQuestion
      | PollQuestion
      | RatingQuestion
      | CloudQuestion
      | SlideQuestion
    ),
    ...(
      | ChoiceQuestion
      | TrueFalseQuestion
      | SelectAllQuestion
      | OrderingQuestion
      | TypedQuestion
      | EstimateQuestion
      | PollQuestion
      | RatingQuestion
      | CloudQuestion
      | SlideQuestion
    )[]
  ];
}
/**
 * Any one of `correct` is right.
 */
export interface ChoiceQuestion {
  question: string;
  seconds: number;
  explanation: string;
  picture?: Picture | null;
  /**
   * The picture sharpens as the clock runs.
   */
  gradual?: boolean;
  sound?: Clip | null;
  base: 0 | 1000 | 2000;
  /**
   * @minItems 2
   * @maxItems 6
   */
  options:
    | [string, string]
    | [string, string, string]
    | [string, string, string, string]
    | [string, string, string, string, string]
    | [string, string, string, string, string, string];
  /**
   * One for each option, or none at all.
   */
  pictures?: (Picture | null)[];
  /**
   * The text of an option that has a picture is kept back until the answer.
   */
  pictures_only?: boolean;
  /**
   * Numbers of options, from 1.
   *
   * @minItems 1
   * @maxItems 6
   */
  correct:
    | [number]
    | [number, number]
    | [number, number, number]
    | [number, number, number, number]
    | [number, number, number, number, number]
    | [number, number, number, number, number, number];
  kind: "choice";
  /**
   * Options such as "all of the above" keep their order even without this.
   */
  keep_order: boolean;
}
export interface Picture {
  id: string;
  /**
   * Of the large version.
   */
  width: number;
  height: number;
  /**
   * For screen readers.
   */
  description: string;
}
export interface Clip {
  id: string;
  ms: number;
}
export interface TrueFalseQuestion {
  question: string;
  seconds: number;
  explanation: string;
  picture?: Picture | null;
  /**
   * The picture sharpens as the clock runs.
   */
  gradual?: boolean;
  sound?: Clip | null;
  base: 0 | 1000 | 2000;
  kind: "true_false";
  truth: boolean;
}
/**
 * All of `correct` are to be ticked, and no other.
 */
export interface SelectAllQuestion {
  question: string;
  seconds: number;
  explanation: string;
  picture?: Picture | null;
  /**
   * The picture sharpens as the clock runs.
   */
  gradual?: boolean;
  sound?: Clip | null;
  base: 0 | 1000 | 2000;
  /**
   * @minItems 2
   * @maxItems 6
   */
  options:
    | [string, string]
    | [string, string, string]
    | [string, string, string, string]
    | [string, string, string, string, string]
    | [string, string, string, string, string, string];
  /**
   * One for each option, or none at all.
   */
  pictures?: (Picture | null)[];
  /**
   * The text of an option that has a picture is kept back until the answer.
   */
  pictures_only?: boolean;
  /**
   * Numbers of options, from 1.
   *
   * @minItems 1
   * @maxItems 6
   */
  correct:
    | [number]
    | [number, number]
    | [number, number, number]
    | [number, number, number, number]
    | [number, number, number, number, number]
    | [number, number, number, number, number, number];
  kind: "select_all";
  keep_order: boolean;
}
/**
 * `correct` names every option, in the right order.
 */
export interface OrderingQuestion {
  question: string;
  seconds: number;
  explanation: string;
  picture?: Picture | null;
  /**
   * The picture sharpens as the clock runs.
   */
  gradual?: boolean;
  sound?: Clip | null;
  base: 0 | 1000 | 2000;
  /**
   * @minItems 2
   * @maxItems 6
   */
  options:
    | [string, string]
    | [string, string, string]
    | [string, string, string, string]
    | [string, string, string, string, string]
    | [string, string, string, string, string, string];
  /**
   * One for each option, or none at all.
   */
  pictures?: (Picture | null)[];
  /**
   * The text of an option that has a picture is kept back until the answer.
   */
  pictures_only?: boolean;
  /**
   * Numbers of options, from 1.
   *
   * @minItems 1
   * @maxItems 6
   */
  correct:
    | [number]
    | [number, number]
    | [number, number, number]
    | [number, number, number, number]
    | [number, number, number, number, number]
    | [number, number, number, number, number, number];
  kind: "ordering";
}
export interface TypedQuestion {
  question: string;
  seconds: number;
  explanation: string;
  picture?: Picture | null;
  /**
   * The picture sharpens as the clock runs.
   */
  gradual?: boolean;
  sound?: Clip | null;
  base: 0 | 1000 | 2000;
  kind: "typed";
  /**
   * The first is shown as the answer.
   *
   * @minItems 1
   * @maxItems 10
   */
  accepted:
    | [string]
    | [string, string]
    | [string, string, string]
    | [string, string, string, string]
    | [string, string, string, string, string]
    | [string, string, string, string, string, string]
    | [string, string, string, string, string, string, string]
    | [string, string, string, string, string, string, string, string]
    | [string, string, string, string, string, string, string, string, string]
    | [string, string, string, string, string, string, string, string, string, string];
}
export interface EstimateQuestion {
  question: string;
  seconds: number;
  explanation: string;
  picture?: Picture | null;
  /**
   * The picture sharpens as the clock runs.
   */
  gradual?: boolean;
  sound?: Clip | null;
  base: 0 | 1000 | 2000;
  kind: "estimate";
  target: number;
  /**
   * How far off an estimate may be and still score. With none, a quarter of the target.
   */
  margin: number | null;
  unit: string;
}
export interface PollQuestion {
  question: string;
  seconds: number;
  explanation: string;
  picture?: Picture | null;
  /**
   * The picture sharpens as the clock runs.
   */
  gradual?: boolean;
  sound?: Clip | null;
  /**
   * @minItems 2
   * @maxItems 6
   */
  options:
    | [string, string]
    | [string, string, string]
    | [string, string, string, string]
    | [string, string, string, string, string]
    | [string, string, string, string, string, string];
  /**
   * One for each option, or none at all.
   */
  pictures?: (Picture | null)[];
  /**
   * The text of an option that has a picture is kept back until the answer.
   */
  pictures_only?: boolean;
  kind: "poll";
}
export interface RatingQuestion {
  question: string;
  seconds: number;
  explanation: string;
  picture?: Picture | null;
  /**
   * The picture sharpens as the clock runs.
   */
  gradual?: boolean;
  sound?: Clip | null;
  kind: "rating";
  /**
   * The scale runs from 1 to this.
   */
  top: 5 | 10;
  low: string;
  high: string;
}
export interface CloudQuestion {
  question: string;
  seconds: number;
  explanation: string;
  picture?: Picture | null;
  /**
   * The picture sharpens as the clock runs.
   */
  gradual?: boolean;
  sound?: Clip | null;
  kind: "cloud";
  /**
   * How many each player may send.
   */
  words: number;
}
/**
 * `question` is its heading, `explanation` its text, and `seconds` how long autoplay shows it.
 */
export interface SlideQuestion {
  question: string;
  seconds: number;
  explanation: string;
  picture?: Picture | null;
  /**
   * The picture sharpens as the clock runs.
   */
  gradual?: boolean;
  sound?: Clip | null;
  kind: "slide";
}
export interface ConfigureQuiz {
  type: "configure_quiz";
  rules: QuizRules;
}
export interface QuizRules {
  mode: "classic" | "survival";
  speed: boolean;
  streak: boolean;
  /**
   * Guests who come during a classic quiz play from the next question. Otherwise they watch.
   */
  late_join: boolean;
  /**
   * The answer and the leaderboard move on by themselves.
   */
  autoplay: boolean;
}
/**
 * Ends the phase now.
 */
export interface Advance {
  type: "advance";
}
/**
 * Has the TV play the question's sound from its start.
 */
export interface ReplaySound {
  type: "replay_sound";
}
export interface Answer {
  type: "answer";
  option: "a" | "b" | "c" | "d" | "e" | "f";
}
/**
 * An answer to any kind of question.
 */
export interface AnswerWith {
  type: "answer_with";
  value:
    | string
    | number
    | []
    | [string]
    | [string, string]
    | [string, string, string]
    | [string, string, string, string]
    | [string, string, string, string, string]
    | [string, string, string, string, string, string];
}
/**
 * Shows a cloud's words or accepts spellings of a typed answer, or takes that back.
 */
export interface ApproveTexts {
  type: "approve_texts";
  round: number;
  /**
   * @maxItems 50
   */
  texts: string[];
  approved: boolean;
}
/**
 * In the lobby.
 */
export interface ConfigureSiege {
  type: "configure_siege";
  rules: SiegeRules;
}
export interface SiegeRules {
  map:
    | "old_dungeon"
    | "mossy_court"
    | "cursed_crypt"
    | "broken_bridges"
    | "demon_hall"
    | "twin_pass"
    | "portal_cave"
    | "storm_ramparts"
    | "dark_cellar"
    | "last_seal";
  difficulty: "easy" | "normal" | "hard" | "nightmare";
  minutes: number;
}
/**
 * Ends the primer or this wave's time now. After the last wave, that ends the siege.
 */
export interface NextWave {
  type: "next_wave";
}
/**
 * The first frame. A player proves who they are with `token`; the desk, with its cookie.
 */
export interface Hello {
  t: "hello";
  room: string;
  screen: "player" | "stage" | "desk";
  /**
   * Random, and kept for as long as the page counts its commands.
   */
  page: string;
  token: string | null;
  /**
   * With `desk`: sees and acts as that member's phone would.
   */
  member: string | null;
}
/**
 * `view` starts from nothing and `patch` from the view so far.
 *
 * Parts apply in order. A key names a field of the view, or one entry of it as `field/id`; null deletes.
 */
export interface ViewFrame {
  t: "view" | "patch";
  parts: {
    [k: string]: unknown;
  }[];
}
/**
 * Follows the patch that the command caused, once the command is in the journal.
 */
export interface AnswerFrame {
  t: "answer";
  n: number;
  refusal: Refusal | null;
}
/**
 * Refuses a frame that was no readable command, or the whole connection.
 */
export interface RefusedFrame {
  t: "refused";
  refusal: Refusal;
}
export interface PongFrame {
  t: "pong";
  now: number;
}
/**
 * The first frame, in place of `hello`. A cookie says who the player is.
 */
export interface Play {
  t: "play";
  run: string;
  /**
   * Random, and kept for as long as the page counts its orders.
   */
  page: string;
  /**
   * The page showed the run a moment ago, so a wave need not be paused for it.
   */
  resuming: boolean;
  /**
   * For the run of a room's table, in place of the cookie.
   */
  room: string | null;
  /**
   * With `room`: a guest's, as in `hello`. With none the page looks on, as a TV or a desk does.
   */
  token: string | null;
}
export interface GiveOrder {
  t: "order";
  /**
   * Rises with each order or pace of a page. Sending the last number again repeats its answer.
   */
  n: number;
  order: {
    [k: string]: unknown;
  };
}
export interface SetPace {
  t: "pace";
  n: number;
  pace: Pace;
}
export interface Pace {
  speed: 1 | 2 | 3 | 4;
  paused: boolean;
}
/**
 * A `batched` order. It is never answered.
 */
export interface Steer {
  t: "steer";
  order: {
    [k: string]: unknown;
  };
}
/**
 * Starts from nothing. The game says what its `frame` holds.
 */
export interface WholeFrame {
  t: "whole";
  seat: number;
  frame: unknown;
}
/**
 * Builds on those before.
 */
export interface RunFrame {
  t: "frame";
  frame: unknown;
}
export interface PaceFrame {
  t: "pace";
  pace: Pace;
}
/**
 * Follows the frame that shows the order, once the order is in the journal.
 */
export interface RunAnswerFrame {
  t: "answer";
  n: number;
  refusal: string | null;
}
/**
 * No arena plays the run just now. A whole frame follows when one does.
 */
export interface WaitingFrame {
  t: "waiting";
}
export interface RoomView {
  channels?: {
    [k: string]: ChannelRow;
  };
  messages?: {
    [k: string]: MessageRow;
  };
  quiet?: true;
  writable?: {
    [k: string]: true;
  };
  hushed?: true;
  silenced?: true;
  hand?: true;
  hands?: {
    [k: string]: HandRow;
  };
  reactions?: {
    [k: string]: ReactionRow;
  };
  muted?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: true;
  };
  room?: RoomInfo;
  customs?: RoomSettings;
  branding?: Branding;
  slide?: SlideItem;
  clock?: ClockView;
  names?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: string;
  };
  finished?: {
    [k: string]: FinishedGame;
  };
  evening?: EveningView;
  ceremony?: Ceremony;
  replaced?: true;
  claim_code?: string;
  me?: Me;
  mates?: {
    [k: string]: Named;
  };
  groups?: {
    [k: string]: SeatRow;
  };
  seats?: {
    [k: string]: SeatRow;
  };
  headcount?: number;
  show?: Presentation;
  absent?: string[];
  room_name?: string;
  post?: CrewPlace;
  crew?: CrewRow[];
  veiled?: {
    [k: string]: MaskedName;
  };
  members?: {
    [k: string]: MemberRow;
  };
  offline?: string[];
  claims?: {
    [k: string]: ClaimRow;
  };
  turned_away?: number;
  running_order?: RunningOrder;
  pinned?: boolean;
  ceremony_script?: CeremonyStep[];
  audit?: {
    [k: string]: AuditRow;
  };
  homecoming?: ReturnSummary;
}
export interface ChannelRow {
  id: string;
  kind: "room" | "table" | "team" | "out";
  name?: string;
  overheard?: "screens" | "moderator";
  alone?: true;
}
export interface MessageRow {
  channel: string;
  n: number;
  by: Named;
  group?: string;
  text: string;
}
/**
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 */
export interface Named {
  id: string;
  name: string;
}
/**
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 */
export interface HandRow {
  id: string;
  name: string;
  n: number;
  group?: string;
}
export interface ReactionRow {
  emote: "heart" | "laugh" | "gasp" | "doubt" | "cheer";
  name: string;
  at: number;
}
export interface RoomInfo {
  code: string;
  capacity: number;
  locked: boolean;
  seating: "individual" | "groups";
  expected_groups: number;
  game: string;
  dormant?: true;
  full?: true;
  group_cap?: number;
}
/**
 * A client's look. Screens derive the colours that they use from these, so any are legible.
 */
export interface Branding {
  title: string;
  logo: Picture | null;
  /**
   * Of backgrounds and bands.
   */
  colour: string | null;
  /**
   * Of buttons and highlights.
   */
  accent: string | null;
}
/**
 * Whatever holds the stage between games. An empty heading stands for the usual one.
 */
export interface SlideItem {
  id: string;
  kind: "welcome" | "break" | "sponsor" | "standings" | "ceremony";
  heading: string;
  text: string;
  picture: Picture | null;
  /**
   * A break counts them down. Of any other, they only add to the show's length.
   */
  minutes: number;
}
/**
 * Running to `deadline` on the server's clock, or paused with `remaining` left.
 */
export interface ClockView {
  deadline: number | null;
  remaining: number | null;
  length: number;
  outage?: true;
}
/**
 * Ask for its standings and its story by `game`.
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 */
export interface FinishedGame {
  game: string;
  kind: string;
  number: number;
}
export interface EveningView {
  revision: number;
  next_weight: number;
  scored: boolean;
  last_bonus?: Bonus;
}
export interface Bonus {
  id: string;
  to: Named;
  points: number;
  reason: string;
  at: number;
}
export interface Ceremony {
  steps: CeremonyStep[];
  since: number;
}
export interface CeremonyStep {
  id: string;
  award?: Award;
  place?: Place;
}
export interface Award {
  game: string;
  feat: string;
  measure: number;
  winners: Named[];
}
/**
 * A step of the podium. Equals share it.
 */
export interface Place {
  rank: number;
  seats: Named[];
  total: number;
  merit?: number;
  members: Named[];
}
export interface Me {
  id: string;
  name: string;
  seat: Named | null;
  kicked: boolean;
  alias?: string;
  counts_for?: string;
}
/**
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 */
export interface SeatRow {
  id: string;
  name: string;
  size: number;
}
/**
 * What the moderator has laid over the stage.
 */
export interface Presentation {
  game: string | null;
  kind: string | null;
  scoreboard: boolean;
  season?: true;
  story: Playback | null;
  primer: number | null;
  sound: Sound;
  sound_test: number | null;
}
/**
 * The story stood at `position` at the server's time `since`, and runs on unless `since` is None.
 *
 * It is over once it has run past the end of its cut.
 */
export interface Playback {
  cut: "full" | "highlights";
  position: number;
  since: number | null;
  /**
   * Which of a story's tales, from 1, where each table has its own. 0 is the whole.
   */
  part: number;
}
/**
 * A desk's own place in the crew.
 */
export interface CrewPlace {
  host: string;
  duty: "owner" | "cohost" | "helper";
  may_take_over: boolean;
  member?: string;
}
export interface CrewRow {
  host: string;
  name: string;
  duty: "owner" | "cohost" | "helper";
}
/**
 * A member's or a group's name, in whose place the room sees `alias`.
 */
export interface MaskedName {
  id: string;
  name: string;
  alias: string;
  veil: "pending" | "hidden";
}
/**
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 */
export interface MemberRow {
  id: string;
  name: string;
  seat: string | null;
  kicked: boolean;
  alias?: string;
  phoneless?: true;
  phones_replaced?: number;
  asked_for?: string;
}
/**
 * A new phone that says it is a member's, while it is online. It shows the same code.
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 */
export interface ClaimRow {
  member: string;
  code: string;
}
export interface RunningOrder {
  show: string;
  changed_at: number;
  items: ShowRow[];
  at: string | null;
  on_stage: boolean;
}
export interface ShowRow {
  id: string;
  kind: "welcome" | "break" | "sponsor" | "standings" | "ceremony" | "game";
  label: string;
  game?: string;
  weight?: number;
  minutes?: number;
  played?: true;
}
/**
 * A phone that one of the crew replaced, or guests moved in a game by one who may not see its roles.
 */
export interface AuditRow {
  index: number;
  act: "rescue" | "move";
  by: string;
  duty: "owner" | "cohost" | "helper";
  members: string[];
  at: number;
  in_game: boolean;
}
/**
 * What a host finds on coming back to a dormant room.
 */
export interface ReturnSummary {
  last_opened: number;
  dormant_since: number;
  people: number;
  groups: number;
  games: number;
  lapsed: string[];
}
/**
 * A room's points from its first game to `game`, with the weights as they are now.
 */
export interface Standings {
  game: string;
  games: number;
  played: PlayedGame[];
  kinds: string[];
  in_wins: boolean;
  rows: Standing[];
  seats: number;
  bonuses: Bonus[];
  awards: Award[];
  revision: number;
}
export interface PlayedGame {
  game: string;
  kind: string;
  weight: number;
}
export interface Standing {
  id: string;
  name: string;
  rank: number;
  place: number | null;
  games: number;
  merit: number;
  shares: {
    [k: string]: Share;
  };
  bonus: number;
  by_game: {
    [k: string]: number;
  };
  points: number;
  gained: number;
  gained_merit: number;
  members: Named[];
}
/**
 * A seat's part in one game. A table's, in a game of individuals, is the mean of its guests'.
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 */
export interface Share {
  points: number;
  merit: number;
  counted: number;
}
export interface Credentials {
  name: string;
  password: string;
}
export interface Registration {
  name: string;
  password: string;
  invitation: string;
}
export interface PasswordChange {
  old: string;
  new: string;
}
/**
 * What follows the `=` in a host's invitation or a reset link.
 */
export interface LinkSecret {
  secret: string;
}
export interface PasswordReset {
  secret: string;
  password: string;
}
export interface ResetLink {
  url: string;
}
export interface Host {
  name: string;
  founder: boolean;
}
export interface Whoami {
  host: Host | null;
  standing: ("player" | "crew" | "host" | "admin") | null;
  /**
   * Whether any account exists yet.
   */
  founded: boolean;
}
export interface Invitation {
  url: string;
}
/**
 * An account in the admin's list.
 */
export interface AccountRow {
  name: string;
  founder: boolean;
  id: string;
  standing: "player" | "crew" | "host" | "admin";
  disabled: boolean;
  registered_at: number | null;
  /**
   * A name. Neither this nor the date was kept for the oldest accounts.
   */
  invited_by: string | null;
}
/**
 * What is left out stays as it is.
 */
export interface AccountChange {
  standing: ("player" | "crew" | "host" | "admin") | null;
  disabled: boolean | null;
}
export interface CrewWanted {
  duty: "cohost" | "helper";
}
export interface CrewInvitation {
  url: string;
  /**
   * To follow or withdraw it by. It lets nobody in.
   */
  id: string;
}
/**
 * What the inviter is told of their invitation.
 */
export interface CrewProgress {
  expires: number;
  /**
   * The name of the one account that it now works for.
   */
  taker: string | null;
  enlisted: boolean;
}
export interface CrewSecret {
  invitation: string;
}
/**
 * What an invitation's holder is told.
 */
export interface CrewOffer {
  code: string;
  inviter: string;
  duty: "cohost" | "helper";
  /**
   * Set if the caller already has this duty or a greater one, so that the invitation would add nothing.
   */
  held: ("owner" | "cohost" | "helper") | null;
}
export interface NewRoom {
  capacity: number;
  game: string;
  name: string;
}
export interface RoomCard {
  id: string;
  code: string;
  opened_at: number;
  /**
   * Where guests reach the server.
   */
  address: string;
  join_url: string;
}
/**
 * A room in a host's own list.
 */
export interface MyRoom {
  id: string;
  code: string;
  opened_at: number;
  /**
   * Where guests reach the server.
   */
  address: string;
  join_url: string;
  name: string;
  /**
   * The one that it runs.
   */
  show: string | null;
  duty: "owner" | "cohost" | "helper";
  pinned: boolean;
  dormant: boolean;
  /**
   * When a dormant room that is not pinned will be erased.
   */
  erase_at: number | null;
}
export interface RoomNaming {
  name: string;
}
export interface Pinning {
  pinned: boolean;
}
/**
 * One running copy of a service. A figure that is not its business is None.
 */
export interface Vitals {
  service: "gateway" | "engine" | "timer" | "scoreboard" | "story" | "arena" | "community";
  process: string;
  started_at: number;
  ready: boolean;
  /**
   * The longest that its process kept work waiting in the last minute.
   */
  loop_lag: number;
  partitions: number | null;
  rooms: number | null;
  sockets: number | null;
  runs: number | null;
}
export interface Health {
  now: number;
  broker: boolean;
  store: boolean;
  /**
   * How many the copies of each service but gateway and community should hold between them.
   */
  partitions: number;
  services: Vitals[];
}
export interface Refused {
  refusal: Refusal;
}
export interface ShowPlan {
  name: string;
  branding: Branding1;
  capacity: number;
  /**
   * With none, everyone plays alone.
   *
   * @maxItems 200
   */
  tables: string[];
  customs: RoomSettings1;
  /**
   * @maxItems 40
   */
  items: (SlideItem | GameItem)[];
}
/**
 * A client's look. Screens derive the colours that they use from these, so any are legible.
 */
export interface Branding1 {
  title: string;
  logo: Picture | null;
  /**
   * Of backgrounds and bands.
   */
  colour: string | null;
  /**
   * Of buttons and highlights.
   */
  accent: string | null;
}
/**
 * How a room is run, whatever it plays.
 */
export interface RoomSettings1 {
  /**
   * Binds guests and the automatic seating. A host may still move someone into a full group.
   */
  group_cap: number | null;
  /**
   * With no `group_cap`, caps each group at an even share of the room's capacity, so all find a place.
   */
  even_groups: boolean;
  player_groups: boolean;
  approve_names: boolean;
  wording: "classic" | "workplace";
  /**
   * No desk gets a secret. It changes in the lobby only.
   */
  host_plays: boolean;
  /**
   * Phones get the stage's view too, for a room with no TV.
   */
  board_on_phones: boolean;
  slot_minutes: number | null;
  /**
   * The text channels that are on.
   */
  channels: ("room" | "table" | "team" | "out")[];
  hands: boolean;
  reactions: boolean;
}
export interface GameItem {
  id: string;
  kind: "game";
  game: string;
  weight: number;
  /**
   * Of the type that the game's manifest gives.
   */
  settings: {
    [k: string]: JsonValue;
  };
}
export interface ShowEdit {
  plan: ShowPlan;
  /**
   * The revision that was edited, or 0 for a new show.
   */
  revision: number;
  /**
   * Kept with the show, so that a client that got no reply can tell its own save from another's.
   */
  save_id: string | null;
}
export interface Show {
  plan: ShowPlan;
  /**
   * The revision that was edited, or 0 for a new show.
   */
  revision: number;
  /**
   * Kept with the show, so that a client that got no reply can tell its own save from another's.
   */
  save_id: string | null;
  id: string;
  saved_at: number;
}
/**
 * A show in a host's list.
 */
export interface ShowCard {
  id: string;
  name: string;
  branding: Branding;
  games: string[];
  saved_at: number;
}
export interface ShowTemplate {
  plan: ShowPlan1;
  /**
   * What a new item of each game begins from.
   */
  settings: {
    [k: string]: {
      [k: string]: JsonValue;
    };
  };
}
/**
 * What a new show begins from.
 */
export interface ShowPlan1 {
  name: string;
  branding: Branding1;
  capacity: number;
  /**
   * With none, everyone plays alone.
   *
   * @maxItems 200
   */
  tables: string[];
  customs: RoomSettings1;
  /**
   * @maxItems 40
   */
  items: (SlideItem | GameItem)[];
}
/**
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 */
export interface ShowItemCheck {
  label: string;
  minutes: number | null;
  /**
   * No room takes the show until it is mended.
   */
  problem: Refusal | null;
  /**
   * The game would not start with the show's tables, or with a full room.
   */
  warning: Refusal | null;
}
export interface ShowCheck {
  items: {
    [k: string]: ShowItemCheck;
  };
}
export interface ShowApplying {
  room: string;
}
export interface SeasonForm {
  name: string;
  /**
   * Only so many of a regular's evenings count.
   */
  best: number | null;
}
/**
 * It is stored, so it is a format.
 */
export interface SeasonCard {
  id: string;
  name: string;
  best: number | null;
  created_at: number;
  rooms: string[];
  /**
   * The secret of its read-only page.
   */
  link: string | null;
}
export interface OwnEvening {
  room: string;
  name: string;
  at: number;
  results: number;
  /**
   * Its room is gone, and its results stay as they were.
   */
  aged: boolean;
}
export interface OwnSeason {
  card: SeasonCard;
  url: string | null;
  evenings: OwnEvening[];
}
export interface SeasonRow {
  id: number;
  name: string;
  /**
   * By points, and then by wins.
   */
  rank: number;
  points: number;
  played: number;
  wins: number;
  /**
   * The points of each of the table's evenings. None where they did not play.
   */
  evenings: (number | null)[];
  /**
   * The places in `evenings` that do not count.
   */
  dropped: number[];
}
export interface SeasonTable {
  name: string;
  best: number | null;
  /**
   * The dates of those with a result, the earliest first. A room's name is for its crew alone.
   */
  evenings: number[];
  /**
   * Of the rows on all pages.
   */
  count: number;
  rows: SeasonRow[];
}
export interface Appearance {
  room: string;
  name: string;
}
export interface Regular {
  id: number;
  name: string;
  signed_in: boolean;
  appearances: Appearance[];
}
export interface Matching {
  suggested: number;
  /**
   * The first page of them. Each is a set of regulars who may be one.
   */
  suggestions: Regular[][];
  count: number;
  regulars: Regular[];
}
export interface SomeRegulars {
  /**
   * @minItems 2
   * @maxItems 60
   */
  regulars: [number, number, ...number[]];
}
export interface RoomSeason {
  name: string;
  /**
   * Only for the season's owner.
   */
  id: string | null;
}
export interface PhoneToken {
  token: string;
}
export interface Recognition {
  /**
   * The name of the account that this guest is known by.
   */
  account: string | null;
  /**
   * The room is in one already. A host may also add it afterwards.
   */
  in_season: boolean;
}
export interface Report {
  title: string;
  branding: Branding;
  at: number;
  facts: ReportFact[];
  evening: ReportTable[];
  games: ReportSection[];
}
export interface ReportFact {
  label: string;
  value: string | number | null;
  format: "text" | "number" | "decimal" | "percent" | "seconds" | "marks";
  authored?: true;
}
export interface ReportTable {
  title: string;
  columns: ReportColumn[];
  rows: (string | number | null)[][];
  note?: string;
  only?: "workbook";
}
export interface ReportColumn {
  title: string;
  format: "text" | "number" | "decimal" | "percent" | "seconds" | "marks";
  bar?: true;
}
export interface ReportSection {
  game?: string;
  title: string;
  facts: ReportFact[];
  charts: ReportChart[];
  tables: ReportTable[];
}
/**
 * It is only on the page, so a table should say the same.
 */
export interface ReportChart {
  number: number;
  kind: string;
  title: string;
  picture: Picture | null;
  facts: ReportFact[];
  bars: ReportBar[];
  authored: boolean;
}
export interface ReportBar {
  label: string;
  count: number;
  share: number;
  right: boolean;
}
/**
 * One long poll. It stands in for a socket, and may be repeated any number of times.
 */
export interface PollRequest {
  /**
   * None opens a line. The name is a secret.
   */
  line: string | null;
  /**
   * How many frames of this line came before `frames`.
   */
  sent: number;
  /**
   * @maxItems 64
   */
  frames: string[];
  /**
   * How many frames the page has had.
   */
  got: number;
  /**
   * Whether to hold the answer until there is a frame for it, for a few seconds at most.
   */
  wait: boolean;
}
export interface HangUp {
  line: string;
}
export interface Closing {
  code: number;
  reason: string;
}
export interface PollResponse {
  line: string;
  /**
   * How many of the page's frames have arrived.
   */
  taken: number;
  /**
   * How many frames came before `frames`.
   */
  first: number;
  frames: string[];
  /**
   * After the frames, as a socket would close.
   */
  closed: Closing | null;
}
/**
 * What a page needs to show Turnstile.
 */
export interface Widget {
  site_key: string;
  script: string;
}
/**
 * One of the machine's addresses.
 */
export interface Network {
  ip: string;
  adapter: string;
  /**
   * Why a phone is unlikely to reach it.
   */
  doubt: ("loopback" | "no_router" | "virtual") | null;
}
export interface Venue {
  /**
   * What every QR code holds now.
   */
  address: string;
  /**
   * The setting that leaves no choice.
   */
  fixed_by: ("public_url" | "host") | null;
  /**
   * The likeliest first.
   */
  networks: Network[];
  /**
   * It is passed over for as long as it is not among `networks`.
   */
  chosen: string | null;
}
export interface NetworkChoice {
  /**
   * None leaves it to the server.
   */
  ip: string | null;
}
/**
 * Round trips from a phone, one after another.
 */
export interface Trips {
  answered: number;
  median: number;
  slowest: number;
}
/**
 * None for a way that did not get through.
 */
export interface Speeds {
  socket: Trips | null;
  http: Trips | null;
}
export interface PhoneReport {
  loaded_in: number;
  /**
   * None while the phone is measuring.
   */
  speeds: Speeds | null;
}
export interface PhoneCheck {
  id: string;
  asked_at: number;
  /**
   * Of the last phone that scanned it.
   */
  report: PhoneReport | null;
}
export interface NewRehearsal {
  bots: number;
}
/**
 * A room of bots with a real room's settings. It is erased at `ends_at`, if not sooner.
 */
export interface Rehearsal {
  /**
   * None if it has been erased meanwhile.
   */
  real: RoomCard | null;
  room: RoomCard;
  bots: number;
  ends_at: number;
}
/**
 * What anyone in a rehearsal's room is told of it.
 */
export interface RehearsalNotice {
  ends_at: number;
}
/**
 * An account as others see it now.
 */
export interface Person {
  id: string;
  name: string;
  /**
   * A class's or a hero's id.
   */
  avatar: string | null;
  /**
   * None on a private server.
   */
  tier: ("member" | "master" | "king") | null;
}
/**
 * The caller's own account.
 */
export interface Membership {
  id: string;
  name: string;
  /**
   * A class's or a hero's id.
   */
  avatar: string | null;
  /**
   * None on a private server.
   */
  tier: ("member" | "master" | "king") | null;
  standing: "player" | "crew" | "host" | "admin";
  founder: boolean;
  tokens: number;
  muted: boolean;
  registered_at: number | null;
}
export interface AvatarOffer {
  id: string;
  /**
   * Set if not every account may wear it.
   */
  needs: ("member" | "master" | "king") | null;
}
export interface Ad {
  slot: "top" | "left" | "right";
  /**
   * A path on this server.
   */
  picture: string;
  width: number;
  height: number;
  /**
   * Says what the picture shows.
   */
  text: string;
  link: string;
}
/**
 * GET and PUT /api/site/admin/switches. It is stored, so it is a format.
 */
export interface Switches {
  public: boolean;
  product_url: string | null;
}
/**
 * GET /api/site
 */
export interface SiteInfo {
  public: boolean;
  /**
   * Where a supporter buys. Without it no order can be reported.
   */
  product_url: string | null;
  me: Membership | null;
  avatars: AvatarOffer[];
  /**
   * Those that this caller is shown.
   */
  ads: Ad[];
  /**
   * If set, registering and posting need a `proof` from it.
   */
  widget: Widget | null;
}
/**
 * POST /api/site/accounts signs the caller in, and answers `Membership`.
 */
export interface SignUp {
  name: string;
  password: string;
  avatar: string | null;
  proof: string | null;
}
/**
 * PUT /api/site/avatar answers `Membership`.
 */
export interface AvatarChoice {
  avatar: string | null;
}
/**
 * POST /api/site/account/deletion
 */
export interface AccountDeletion {
  password: string;
}
/**
 * POST /api/site/tier-request answers `TierRequest`.
 */
export interface NewTierRequest {
  tier: "master" | "king";
  note: string;
}
/**
 * POST /api/site/order answers `SupporterOrder`.
 */
export interface NewSupporterOrder {
  number: string;
  /**
   * Such as the name under which it was bought.
   */
  note: string;
}
export interface Application {
  id: string;
  note: string;
  made_at: number;
  state: "pending" | "granted" | "dismissed";
  resolved_at: number | null;
}
export interface TierRequest {
  id: string;
  note: string;
  made_at: number;
  state: "pending" | "granted" | "dismissed";
  resolved_at: number | null;
  tier: "master" | "king";
}
export interface SupporterOrder {
  id: string;
  note: string;
  made_at: number;
  state: "pending" | "granted" | "dismissed";
  resolved_at: number | null;
  number: string;
}
/**
 * GET /api/site/applications: the caller's latest of each.
 */
export interface MyApplications {
  request: TierRequest | null;
  order: SupporterOrder | null;
}
/**
 * POST /topics/{topic}/posts answers `Posted`.
 */
export interface NewPost {
  /**
   * Made up by the page for each draft. A post that is sent again under it is stored once.
   */
  key: string;
  text: string;
  proof: string | null;
}
/**
 * POST /topics answers `Posted`.
 */
export interface NewTopic {
  /**
   * Made up by the page for each draft. A post that is sent again under it is stored once.
   */
  key: string;
  text: string;
  proof: string | null;
  title: string;
}
export interface Posted {
  topic: string;
  post: string;
  page: number;
}
export interface ForumTopic {
  id: string;
  /**
   * Empty once its first post is removed.
   */
  title: string;
  author: Person | null;
  replies: number;
  started_at: number;
  last_at: number;
  last_author: Person | null;
  pinned: boolean;
  locked: boolean;
}
/**
 * GET /topics?after= lists the pinned first, then by their latest post.
 */
export interface TopicList {
  topics: ForumTopic[];
  next: string | null;
}
/**
 * DELETE /posts/{post} removes one's own, and an admin anyone's. It keeps its place, with no text.
 */
export interface ForumPost {
  id: string;
  topic: string;
  page: number;
  /**
   * None if it is removed.
   */
  author: Person | null;
  text: string;
  written_at: number;
  removed: ("author" | "moderator") | null;
}
/**
 * GET /topics/{topic}?page= counts from 0, and gives the last for any page beyond it.
 */
export interface TopicPage {
  topic: ForumTopic;
  posts: ForumPost[];
  page: number;
  pages: number;
}
/**
 * POST /posts/{post}/reports
 */
export interface NewReport {
  reason: string;
}
/**
 * PATCH /topics/{topic}, for an admin, who may also DELETE it whole. What is left out stays.
 */
export interface TopicChange {
  pinned: boolean | null;
  locked: boolean | null;
}
/**
 * GET /summary
 */
export interface SiteSummary {
  users: number;
  /**
   * With the Kings.
   */
  masters: number;
  kings: number;
  admins: number;
  topics: number;
  posts: number;
  /**
   * Those that wait for an answer, as with orders and reports.
   */
  requests: number;
  orders: number;
  reports: number;
}
export interface UserRow {
  id: string;
  name: string;
  /**
   * A class's or a hero's id.
   */
  avatar: string | null;
  /**
   * None on a private server.
   */
  tier: ("member" | "master" | "king") | null;
  standing: "player" | "crew" | "host" | "admin";
  founder: boolean;
  tokens: number;
  muted: boolean;
  registered_at: number | null;
  disabled: boolean;
  /**
   * A name.
   */
  invited_by: string | null;
  tier_since: number | null;
  signed_in_at: number | null;
  posts: number;
}
/**
 * GET /users?q= lists the newest first, or by name those whose names begin with `q`.
 */
export interface UserList {
  users: UserRow[];
  total: number;
  next: string | null;
}
/**
 * PATCH /users/{account} answers `UserRow`. What is left out stays.
 */
export interface MemberChange {
  tier: ("member" | "master" | "king") | null;
  muted: boolean | null;
}
/**
 * PUT /users/{account}/admin answers `UserRow`. An account that loses it is what it was before.
 */
export interface AdminChoice {
  admin: boolean;
}
export interface RequestRow {
  id: string;
  note: string;
  made_at: number;
  state: "pending" | "granted" | "dismissed";
  resolved_at: number | null;
  tier: "master" | "king";
  person: Person;
}
/**
 * GET /requests lists the pending, oldest first, and with `resolved=true` the others, newest first.
 */
export interface RequestList {
  requests: RequestRow[];
  next: string | null;
}
export interface OrderRow {
  id: string;
  note: string;
  made_at: number;
  state: "pending" | "granted" | "dismissed";
  resolved_at: number | null;
  number: string;
  person: Person;
}
/**
 * GET /orders, as for requests.
 */
export interface OrderList {
  orders: OrderRow[];
  next: string | null;
}
/**
 * PUT /requests/{request} and PUT /orders/{order}
 */
export interface Decision {
  grant: boolean;
}
export interface Complaint {
  by: Person;
  reason: string;
  made_at: number;
}
export interface ReportRow {
  post: ForumPost;
  title: string;
  count: number;
  /**
   * Ten at most.
   */
  complaints: Complaint[];
}
/**
 * GET /reports, oldest first. Removing the post closes one, and so does DELETE /reports/{post}.
 */
export interface ReportList {
  reports: ReportRow[];
  next: string | null;
}
/**
 * PUT /ads/{slot} answers `AdList`, and so does DELETE.
 */
export interface NewAd {
  /**
   * A PNG, JPEG, WebP or GIF file in base64. None keeps the slot's picture.
   */
  picture: string | null;
  text: string;
  link: string;
}
/**
 * GET /ads
 */
export interface AdList {
  ads: Ad[];
}
export interface BoardRow {
  /**
   * Equal scores share one. None for the caller's own best while it is on no board.
   */
  rank: number | null;
  /**
   * DELETE /admin/scores/{game}/{player}/{run} removes the entry from every board.
   */
  player: string;
  run: string;
  person: Person | null;
  /**
   * The name of a player with no account, unless an account has taken it since.
   */
  guest: string | null;
  score: Score;
  at: number;
  /**
   * Whether GET /replays/{run} has it.
   */
  replay: boolean;
}
/**
 * What a save is worth. Its points never fall as the run goes on.
 */
export interface Score {
  points: number;
  waves: number;
  map: string;
  difficulty: string;
  hero: string;
  won: boolean;
  /**
   * By a Life Token.
   */
  revived: boolean;
}
/**
 * GET /boards/{game}/{board}?after= with `all` or `week`. An admin may name a week, as `2027-W05`.
 */
export interface Board {
  /**
   * `all`, or an ISO week in UTC.
   */
  board: string;
  players: number;
  rows: BoardRow[];
  next: string | null;
  own: BoardRow | null;
  /**
   * Whether the caller can appear under a name of their choice.
   */
  may_name: boolean;
}
/**
 * PUT /guest-name
 */
export interface GuestName {
  name: string;
}
export interface BoardWeek {
  week: string;
  players: number;
}
/**
 * GET /admin/weeks/{game}?after= lists this week and those with scores, the newest first.
 */
export interface BoardWeeks {
  weeks: BoardWeek[];
  next: string | null;
}
/**
 * GET /replays/{run}/{id} is a list of frames, one a tick. The first is whole.
 */
export interface ReplayPart {
  id: string;
  wave: number;
}
/**
 * GET /replays/{run}
 */
export interface Replay {
  entry: BoardRow;
  parts: ReplayPart[];
}
export interface Quest {
  id: string;
  done: boolean;
}
/**
 * GET /tokens
 */
export interface Wallet {
  tokens: number;
  quests: Quest[];
}
/**
 * POST /revivals answers `Wallet`. After no answer, send the same receipt again.
 */
export interface NewRevival {
  run: string;
  receipt: string;
}
/**
 * POST /admin/users/{account}/tokens answers that account's `Wallet`. A receipt applies once.
 */
export interface TokenGrant {
  receipt: string;
  tokens: number;
}
export interface View {
  channels?: {
    [k: string]: ChannelRow;
  };
  messages?: {
    [k: string]: MessageRow;
  };
  quiet?: true;
  writable?: {
    [k: string]: true;
  };
  hushed?: true;
  silenced?: true;
  hand?: true;
  hands?: {
    [k: string]: HandRow;
  };
  reactions?: {
    [k: string]: ReactionRow;
  };
  muted?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: true;
  };
  room?: RoomInfo;
  customs?: RoomSettings;
  branding?: Branding;
  slide?: SlideItem;
  clock?: ClockView;
  names?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: string;
  };
  finished?: {
    [k: string]: FinishedGame;
  };
  evening?: EveningView;
  ceremony?: Ceremony;
  replaced?: true;
  claim_code?: string;
  me?: Me;
  mates?: {
    [k: string]: Named;
  };
  groups?: {
    [k: string]: SeatRow;
  };
  seats?: {
    [k: string]: SeatRow;
  };
  headcount?: number;
  show?: Presentation;
  absent?: string[];
  room_name?: string;
  post?: CrewPlace;
  crew?: CrewRow[];
  veiled?: {
    [k: string]: MaskedName;
  };
  members?: {
    [k: string]: MemberRow;
  };
  offline?: string[];
  claims?: {
    [k: string]: ClaimRow;
  };
  turned_away?: number;
  running_order?: RunningOrder;
  pinned?: boolean;
  ceremony_script?: CeremonyStep[];
  audit?: {
    [k: string]: AuditRow;
  };
  homecoming?: ReturnSummary;
  deck?: {
    [k: string]: number;
  };
  news?: {
    [k: string]: News;
  };
  final?: Final;
  village?: [string, string][];
  dead?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: true;
  };
  pausing?: Pausing;
  declarable?: true;
  card?: Card;
  task?: Task;
  choices?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: string;
  };
  decision?: string;
  night_suspect?: string;
  voided?: Named;
  entranced?: true;
  declaring?: Declaring;
  hunch?: Guessing;
  pack?: Named[];
  bites?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: string;
  };
  houses?: {
    [k: string]: House;
  };
  votes?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: string;
  };
  tied_votes?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: "hang" | "spare" | "abstain";
  };
  ranking?: Rank[];
  plan?: Plan;
  setup?: Setup;
  calls?: Call[];
  rolls?: {
    [k: string]: string[];
  };
  tipping?: Tipping;
  roles?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]:
      | "vampire"
      | "villager"
      | "doctor"
      | "seer"
      | "escort"
      | "hunter"
      | "jester"
      | "cursed"
      | "medium"
      | "fool"
      | "jailer"
      | "bodyguard"
      | "witch"
      | "archer"
      | "watcher"
      | "tracker"
      | "detective"
      | "apprentice"
      | "cupid"
      | "mason"
      | "mayor"
      | "prince"
      | "elder"
      | "garlic"
      | "pale"
      | "orphan"
      | "count"
      | "fledgling"
      | "thrall"
      | "sorceress"
      | "framer"
      | "hypnotist"
      | "killer"
      | "avenger"
      | "wanderer"
      | "turned_cursed"
      | "turned_orphan";
  };
  voteless?: string[];
  awaited?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: true;
  };
  extra_due?: true;
  tried?: string[];
  log?: {
    [k: string]: News;
  };
  extra?: true;
  phase?: PhaseView;
}
/**
 * Something that happened in public.
 */
export interface News {
  index: number;
  round: number;
  phase: number;
  kind:
    | "dawn"
    | "shot"
    | "grief"
    | "removal"
    | "reveal"
    | "declared"
    | "cancelled"
    | "no_trial"
    | "arrival"
    | "hanged"
    | "spared"
    | "tied"
    | "pardoned";
  seats: House[];
  shooter?: Named;
  tally?: Tally;
}
/**
 * A playing seat as the whole room knows it.
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 *
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 */
export interface House {
  id: string;
  name: string;
  alive: boolean;
  role?:
    | "vampire"
    | "villager"
    | "doctor"
    | "seer"
    | "escort"
    | "hunter"
    | "jester"
    | "cursed"
    | "medium"
    | "fool"
    | "jailer"
    | "bodyguard"
    | "witch"
    | "archer"
    | "watcher"
    | "tracker"
    | "detective"
    | "apprentice"
    | "cupid"
    | "mason"
    | "mayor"
    | "prince"
    | "elder"
    | "garlic"
    | "pale"
    | "orphan"
    | "count"
    | "fledgling"
    | "thrall"
    | "sorceress"
    | "framer"
    | "hypnotist"
    | "killer"
    | "avenger"
    | "wanderer"
    | "turned_cursed"
    | "turned_orphan";
  jester_won?: true;
  weight?: number;
}
export interface Tally {
  hang: number;
  spare: number;
  abstain: number;
}
export interface Final {
  game: string;
  winner: ("village" | "vampires" | "lovers" | "killer") | null;
  jesters: Named[];
  victors?: House[];
  loners?: House[];
  scorers: string[];
  oracles: Oracle[];
}
/**
 * A player, and how many of their suspects were vampires.
 */
export interface Oracle {
  id: string;
  name: string;
  hits: number;
  guesses: number;
}
/**
 * On autopilot, while guests may call a pause.
 */
export interface Pausing {
  by?: Named;
  idle?: true;
  resumable: boolean;
}
export interface Card {
  role:
    | "vampire"
    | "villager"
    | "doctor"
    | "seer"
    | "escort"
    | "hunter"
    | "jester"
    | "cursed"
    | "medium"
    | "fool"
    | "jailer"
    | "bodyguard"
    | "witch"
    | "archer"
    | "watcher"
    | "tracker"
    | "detective"
    | "apprentice"
    | "cupid"
    | "mason"
    | "mayor"
    | "prince"
    | "elder"
    | "garlic"
    | "pale"
    | "orphan"
    | "count"
    | "fledgling"
    | "thrall"
    | "sorceress"
    | "framer"
    | "hypnotist"
    | "killer"
    | "avenger"
    | "wanderer"
    | "turned_cursed"
    | "turned_orphan";
  alive: boolean;
  notes: Note[];
  allies?: Named[];
  bound_to?: Named;
  sign?: string;
  revealed?: true;
  won?: true;
  points?: number;
}
/**
 * A private line in a seat's history: what it found at night, or what befell it.
 */
export interface Note {
  round: number;
  target: Named | null;
  finding:
    | "vampire"
    | "villager"
    | "doctor"
    | "seer"
    | "escort"
    | "hunter"
    | "jester"
    | "cursed"
    | "medium"
    | "fool"
    | "jailer"
    | "bodyguard"
    | "witch"
    | "archer"
    | "watcher"
    | "tracker"
    | "detective"
    | "apprentice"
    | "cupid"
    | "mason"
    | "mayor"
    | "prince"
    | "elder"
    | "garlic"
    | "pale"
    | "orphan"
    | "count"
    | "fledgling"
    | "thrall"
    | "sorceress"
    | "framer"
    | "hypnotist"
    | "killer"
    | "avenger"
    | "wanderer"
    | "turned_cursed"
    | "turned_orphan"
    | "not_vampire"
    | "not_seer"
    | "same"
    | "different"
    | "visitors"
    | "visited"
    | "turned"
    | "lover"
    | "entranced";
  second?: Named;
  seen?: Named[];
}
/**
 * What a seat is being asked. `night`, `shot` and `poll` choose from a `roll`, less `barred`.
 */
export interface Task {
  kind: "ready" | "night" | "shot" | "poll" | "vote";
  roll?: "living" | "prey" | "unread";
  unread?: string[];
  barred: string[];
  reasons?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: "self" | "last_night" | "already";
  };
  pair?: true;
  options?: string[];
  spent?: true;
}
/**
 * A seat may make its role public now.
 */
export interface Declaring {
  backers: string[];
  needed: number;
}
/**
 * Whom a dead player suspects this round.
 */
export interface Guessing {
  seats: Named[];
  most: number;
}
export interface Rank {
  id: string;
  name: string;
  votes: number;
}
/**
 * The next game, as it stands in the lobby.
 */
export interface Plan {
  setup: Setup;
  recommended: {
    [k: string]: number;
  };
  deck: {
    [k: string]: number;
  };
  refit: {
    [k: string]: number;
  } | null;
  problem: Refusal | null;
}
/**
 * One step of a classic night. The target comes from `rolls[roll]`, less `barred`.
 */
export interface Call {
  id: string;
  role:
    | "vampire"
    | "villager"
    | "doctor"
    | "seer"
    | "escort"
    | "hunter"
    | "jester"
    | "cursed"
    | "medium"
    | "fool"
    | "jailer"
    | "bodyguard"
    | "witch"
    | "archer"
    | "watcher"
    | "tracker"
    | "detective"
    | "apprentice"
    | "cupid"
    | "mason"
    | "mayor"
    | "prince"
    | "elder"
    | "garlic"
    | "pale"
    | "orphan"
    | "count"
    | "fledgling"
    | "thrall"
    | "sorceress"
    | "framer"
    | "hypnotist"
    | "killer"
    | "avenger"
    | "wanderer"
    | "turned_cursed"
    | "turned_orphan";
  sign: string | null;
  seats: string[];
  pretend: ("dead" | "blocked" | "killed" | "idle") | null;
  roll: "living" | "prey" | "unread";
  barred: string[];
  pair?: true;
  options?: string[];
  spent?: true;
  pick: string | null;
  locked: boolean;
  asks?: "now" | "last";
  result: Result | null;
}
export interface Result {
  target: Named;
  finding:
    | (
        | "vampire"
        | "villager"
        | "doctor"
        | "seer"
        | "escort"
        | "hunter"
        | "jester"
        | "cursed"
        | "medium"
        | "fool"
        | "jailer"
        | "bodyguard"
        | "witch"
        | "archer"
        | "watcher"
        | "tracker"
        | "detective"
        | "apprentice"
        | "cupid"
        | "mason"
        | "mayor"
        | "prince"
        | "elder"
        | "garlic"
        | "pale"
        | "orphan"
        | "count"
        | "fledgling"
        | "thrall"
        | "sorceress"
        | "framer"
        | "hypnotist"
        | "killer"
        | "avenger"
        | "wanderer"
        | "turned_cursed"
        | "turned_orphan"
        | "not_vampire"
        | "not_seer"
        | "same"
        | "different"
        | "visitors"
        | "visited"
      )
    | null;
  second?: Named;
  seen?: Named[];
}
/**
 * The edits that would end the game at once.
 */
export interface Tipping {
  removals: string[];
  new_vampire: boolean;
}
export interface PhaseView {
  id: number;
  name:
    | "lobby"
    | "intro"
    | "night"
    | "morning"
    | "shot"
    | "discussion"
    | "poll"
    | "defence"
    | "vote"
    | "revote"
    | "verdict"
    | "last_words"
    | "waiting"
    | "final";
  round: number;
  accused?: Named;
  shooter?: Named;
  ties?: number;
  classic?: true;
  truce?: true;
  autopilot?: true;
  by_lot?: true;
}
export interface VisitScene {
  kind: "visit";
  actor: Actor;
  target: Actor;
  outcome: "blocked" | "kept_home" | "met_vampire" | "died_with_host" | "idle";
}
export interface Actor {
  id: string;
  name: string;
  role:
    | "vampire"
    | "villager"
    | "doctor"
    | "seer"
    | "escort"
    | "hunter"
    | "jester"
    | "cursed"
    | "medium"
    | "fool"
    | "jailer"
    | "bodyguard"
    | "witch"
    | "archer"
    | "watcher"
    | "tracker"
    | "detective"
    | "apprentice"
    | "cupid"
    | "mason"
    | "mayor"
    | "prince"
    | "elder"
    | "garlic"
    | "pale"
    | "orphan"
    | "count"
    | "fledgling"
    | "thrall"
    | "sorceress"
    | "framer"
    | "hypnotist"
    | "killer"
    | "avenger"
    | "wanderer"
    | "turned_cursed"
    | "turned_orphan";
}
export interface ProtectionScene {
  kind: "protection";
  actor: Actor;
  target: Actor;
  outcome: "blocked" | "saved" | "unneeded" | "in_vain";
}
export interface AttackScene {
  kind: "attack";
  target: Actor;
  outcome: "killed" | "saved" | "turned" | "away";
}
export interface NoAttackScene {
  kind: "no_attack";
  tied: boolean;
  truce: boolean;
}
export interface QueryScene {
  kind: "query";
  actor: Actor;
  target: Actor;
  outcome: "answered" | "blocked" | "killed";
  finding:
    | (
        | "vampire"
        | "villager"
        | "doctor"
        | "seer"
        | "escort"
        | "hunter"
        | "jester"
        | "cursed"
        | "medium"
        | "fool"
        | "jailer"
        | "bodyguard"
        | "witch"
        | "archer"
        | "watcher"
        | "tracker"
        | "detective"
        | "apprentice"
        | "cupid"
        | "mason"
        | "mayor"
        | "prince"
        | "elder"
        | "garlic"
        | "pale"
        | "orphan"
        | "count"
        | "fledgling"
        | "thrall"
        | "sorceress"
        | "framer"
        | "hypnotist"
        | "killer"
        | "avenger"
        | "wanderer"
        | "turned_cursed"
        | "turned_orphan"
        | "not_vampire"
        | "not_seer"
        | "same"
        | "different"
        | "visitors"
        | "visited"
      )
    | null;
}
export interface TrialScene {
  kind: "trial";
  target: Actor;
  ruling: "hanged" | "spared" | "tied" | "pardoned";
  tally: Tally;
}
export interface ShotScene {
  kind: "shot";
  actor: Actor;
  target: Actor | null;
}
export interface FateScene {
  kind: "removal" | "jester_won";
  target: Actor;
}
/**
 * Whatever the roles beyond the rulebook do.
 */
export interface DeedScene {
  kind: "deed";
  deed:
    | "jailed"
    | "joined"
    | "adopted"
    | "grudge"
    | "framed"
    | "entranced"
    | "raged"
    | "knifed"
    | "pierced"
    | "poisoned"
    | "barred"
    | "missed"
    | "warded"
    | "unharmed"
    | "cured"
    | "endured"
    | "sickened"
    | "shielded"
    | "caught"
    | "remorse"
    | "grief"
    | "orphaned"
    | "watched"
    | "watched_nobody"
    | "tracked"
    | "tracked_nowhere"
    | "same"
    | "different"
    | "found_seer"
    | "found_no_seer"
    | "declared"
    | "avenged"
    | "survived";
  actor: Actor | null;
  target: Actor | null;
  others: Actor[];
}
/**
 * A chapter in which nothing else happened.
 */
export interface QuietScene {
  kind: "quiet";
}
export interface Story {
  game: string;
  winner: ("village" | "vampires" | "lovers" | "killer") | null;
  cast: Actor[];
  scorers: string[];
  cuts: Cuts;
}
export interface Cuts {
  full: Cut;
  highlights?: Cut;
}
export interface Cut {
  chapters: Chapter[];
  ending: number;
  length: number;
}
/**
 * Its title shows from `start` until its first beat.
 */
export interface Chapter {
  time: "night" | "day";
  round: number;
  start: number;
  beats: Beat[];
}
/**
 * A scene, which lasts until whatever starts next.
 */
export interface Beat {
  start: number;
  scene:
    | VisitScene
    | ProtectionScene
    | AttackScene
    | NoAttackScene
    | QueryScene
    | TrialScene
    | ShotScene
    | FateScene
    | DeedScene
    | QuietScene;
}
export interface SavedDeck {
  name: string;
  deck: {
    [k: string]: number;
  };
}
/**
 * An account's decks, the last saved first.
 */
export interface DeckShelf {
  decks: SavedDeck[];
}
export interface DeckOrder {
  seats: number;
  rules: Rules2;
}
export interface Rules2 {
  night: "phone" | "classic";
  doctor_self: boolean;
  doctor_repeat: "unlimited" | "not_consecutive" | "once";
  reveal: "always" | "moderator" | "after_rounds";
  hidden_rounds: number;
  /**
   * Run the vampires' extra time on every night of a deck that could tie, so a long night tells nothing.
   */
  fixed_night: boolean;
  /**
   * Nobody dies on the first night: whoever attacks or protects sleeps, and an Escort comes home safe.
   */
  truce: boolean;
  /**
   * The game runs with no moderator. Its nights are then played on the phones.
   */
  autopilot: boolean;
  /**
   * On autopilot.
   */
  anyone_pauses: boolean;
  /**
   * Of the recommended deck. None is the rulebook's.
   */
  theme: ("guild" | "court" | "wedding" | "cauldron" | "masquerade" | "mystery" | "hunt" | "inn") | null;
}
export interface ReadyDeck {
  /**
   * None is the rulebook's.
   */
  theme: ("guild" | "court" | "wedding" | "cauldron" | "masquerade" | "mystery" | "hunt" | "inn") | null;
  deck: {
    [k: string]: number;
  };
}
/**
 * What simulated games say of a deck at a pace, if every clock runs to its end.
 */
export interface Forecast {
  /**
   * The mean, from the deal to the final.
   */
  minutes: number;
  minutes_low: number;
  /**
   * About one game in ten is shorter than `minutes_low`, and one in ten longer than this.
   */
  minutes_high: number;
  village_win_rate: number;
  vampire_win_rate: number;
  killer_win_rate: number;
  lovers_win_rate: number;
  /**
   * More games would move no rate by more than this, 19 times in 20. It says nothing of people.
   */
  margin: number;
  simulated_games: number;
}
export interface Occasion {
  people: number;
  minutes: number;
  /**
   * The venue's. If given, a group is one table, or several where the time is too short for that.
   */
  tables: number | null;
  /**
   * Everyone has a role of their own: in one game if that fits, or else in villages.
   */
  individual: boolean;
  /**
   * In place of that of `rules`, so that no table dies before it has spoken.
   */
  truce: boolean;
  rules: Rules3;
}
/**
 * Only `night`, `autopilot` and whether `reveal` is `always` bear on the proposal.
 */
export interface Rules3 {
  night: "phone" | "classic";
  doctor_self: boolean;
  doctor_repeat: "unlimited" | "not_consecutive" | "once";
  reveal: "always" | "moderator" | "after_rounds";
  hidden_rounds: number;
  /**
   * Run the vampires' extra time on every night of a deck that could tie, so a long night tells nothing.
   */
  fixed_night: boolean;
  /**
   * Nobody dies on the first night: whoever attacks or protects sleeps, and an Escort comes home safe.
   */
  truce: boolean;
  /**
   * The game runs with no moderator. Its nights are then played on the phones.
   */
  autopilot: boolean;
  /**
   * On autopilot.
   */
  anyone_pauses: boolean;
  /**
   * Of the recommended deck. None is the rulebook's.
   */
  theme: ("guild" | "court" | "wedding" | "cauldron" | "masquerade" | "mystery" | "hunt" | "inn") | null;
}
export interface Proposal {
  /**
   * The mean, from the deal to the final.
   */
  minutes: number;
  minutes_low: number;
  /**
   * About one game in ten is shorter than `minutes_low`, and one in ten longer than this.
   */
  minutes_high: number;
  village_win_rate: number;
  vampire_win_rate: number;
  killer_win_rate: number;
  lovers_win_rate: number;
  /**
   * More games would move no rate by more than this, 19 times in 20. It says nothing of people.
   */
  margin: number;
  simulated_games: number;
  /**
   * Nine games in ten end in time. If not, this is the shortest game worth playing.
   */
  fits: boolean;
  /**
   * How many such games the slot would hold, with a break between them. At least 1.
   */
  games_in_slot: number;
  seating: "individual" | "groups" | "villages";
  /**
   * The number of seats: with `individual` seating, everyone's a group of one. Or else of villages.
   */
  groups: number;
  /**
   * The most that share a role, if the venue's tables were given and the plan keeps to them.
   */
  tables_per_group: number | null;
  smallest_group: number;
  largest_group: number;
  /**
   * The groups are too large to talk round one table.
   */
  crowded: boolean;
  /**
   * With villages, that of the largest.
   */
  deck: {
    [k: string]: number;
  };
  truce: boolean;
  pace: "usual" | "brisk" | "lightning";
  durations: Durations2;
}
export interface Durations2 {
  intro: number;
  night: number;
  morning: number;
  discussion: number;
  vote: number;
  revote: number;
  extra: number;
  shot: number;
  defence: number;
  last_words: number;
  verdict: number;
}
/**
 * A game as a host has set it. It has as many seats as the deck has roles.
 */
export interface OwnGame {
  deck: {
    [k: string]: number;
  };
  rules: Rules4;
  durations: Durations3;
  slot_minutes: number | null;
  /**
   * If so many play it at once, on a hall's clock.
   */
  villages: number | null;
}
export interface Rules4 {
  night: "phone" | "classic";
  doctor_self: boolean;
  doctor_repeat: "unlimited" | "not_consecutive" | "once";
  reveal: "always" | "moderator" | "after_rounds";
  hidden_rounds: number;
  /**
   * Run the vampires' extra time on every night of a deck that could tie, so a long night tells nothing.
   */
  fixed_night: boolean;
  /**
   * Nobody dies on the first night: whoever attacks or protects sleeps, and an Escort comes home safe.
   */
  truce: boolean;
  /**
   * The game runs with no moderator. Its nights are then played on the phones.
   */
  autopilot: boolean;
  /**
   * On autopilot.
   */
  anyone_pauses: boolean;
  /**
   * Of the recommended deck. None is the rulebook's.
   */
  theme: ("guild" | "court" | "wedding" | "cauldron" | "masquerade" | "mystery" | "hunt" | "inn") | null;
}
export interface Durations3 {
  intro: number;
  night: number;
  morning: number;
  discussion: number;
  vote: number;
  revote: number;
  extra: number;
  shot: number;
  defence: number;
  last_words: number;
  verdict: number;
}
export interface FasterPace {
  durations: Durations2;
  minutes: number;
}
export interface Estimate {
  /**
   * The mean, from the deal to the final.
   */
  minutes: number;
  minutes_low: number;
  /**
   * About one game in ten is shorter than `minutes_low`, and one in ten longer than this.
   */
  minutes_high: number;
  village_win_rate: number;
  vampire_win_rate: number;
  killer_win_rate: number;
  lovers_win_rate: number;
  /**
   * More games would move no rate by more than this, 19 times in 20. It says nothing of people.
   */
  margin: number;
  simulated_games: number;
  /**
   * If `minutes_high` is past the slot: shorter clocks that fit it, unless those would be too short.
   */
  quicker: FasterPace | null;
}
/**
 * A player's `PlayView` is their own village's, with its `houses` and `votes`. Their seat is `me.id`.
 *
 * No desk is told a role: the host is only the compère.
 */
export interface VillagesView {
  channels?: {
    [k: string]: ChannelRow;
  };
  messages?: {
    [k: string]: MessageRow;
  };
  quiet?: true;
  writable?: {
    [k: string]: true;
  };
  hushed?: true;
  silenced?: true;
  hand?: true;
  hands?: {
    [k: string]: HandRow;
  };
  reactions?: {
    [k: string]: ReactionRow;
  };
  muted?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: true;
  };
  room?: RoomInfo;
  customs?: RoomSettings;
  branding?: Branding;
  slide?: SlideItem;
  clock?: ClockView;
  names?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: string;
  };
  finished?: {
    [k: string]: FinishedGame;
  };
  evening?: EveningView;
  ceremony?: Ceremony;
  replaced?: true;
  claim_code?: string;
  me?: Me;
  mates?: {
    [k: string]: Named;
  };
  groups?: {
    [k: string]: SeatRow;
  };
  seats?: {
    [k: string]: SeatRow;
  };
  headcount?: number;
  show?: Presentation;
  absent?: string[];
  room_name?: string;
  post?: CrewPlace;
  crew?: CrewRow[];
  veiled?: {
    [k: string]: MaskedName;
  };
  members?: {
    [k: string]: MemberRow;
  };
  offline?: string[];
  claims?: {
    [k: string]: ClaimRow;
  };
  turned_away?: number;
  running_order?: RunningOrder;
  pinned?: boolean;
  ceremony_script?: CeremonyStep[];
  audit?: {
    [k: string]: AuditRow;
  };
  homecoming?: ReturnSummary;
  deck?: {
    [k: string]: number;
  };
  news?: {
    [k: string]: News;
  };
  final?: Final;
  village?: [string, string][];
  dead?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: true;
  };
  pausing?: Pausing;
  declarable?: true;
  card?: Card;
  task?: Task;
  choices?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: string;
  };
  decision?: string;
  night_suspect?: string;
  voided?: Named;
  entranced?: true;
  declaring?: Declaring;
  hunch?: Guessing;
  pack?: Named[];
  bites?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: string;
  };
  houses?: {
    [k: string]: House;
  };
  votes?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: string;
  };
  tied_votes?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: "hang" | "spare" | "abstain";
  };
  ranking?: Rank[];
  plan?: Plan;
  setup?: Setup;
  calls?: Call[];
  rolls?: {
    [k: string]: string[];
  };
  tipping?: Tipping;
  roles?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]:
      | "vampire"
      | "villager"
      | "doctor"
      | "seer"
      | "escort"
      | "hunter"
      | "jester"
      | "cursed"
      | "medium"
      | "fool"
      | "jailer"
      | "bodyguard"
      | "witch"
      | "archer"
      | "watcher"
      | "tracker"
      | "detective"
      | "apprentice"
      | "cupid"
      | "mason"
      | "mayor"
      | "prince"
      | "elder"
      | "garlic"
      | "pale"
      | "orphan"
      | "count"
      | "fledgling"
      | "thrall"
      | "sorceress"
      | "framer"
      | "hypnotist"
      | "killer"
      | "avenger"
      | "wanderer"
      | "turned_cursed"
      | "turned_orphan";
  };
  voteless?: string[];
  awaited?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: true;
  };
  extra_due?: true;
  tried?: string[];
  log?: {
    [k: string]: News;
  };
  extra?: true;
  phase?: HallPhaseView;
  village_phase?: PhaseView;
  own_table?: OwnTable;
  villages?: {
    [k: string]: VillageRow;
  };
  bets?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: "village" | "vampires";
  };
  village_houses?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: House[];
  };
  village_news?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: News[];
  };
  wagers?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: {
      /**
       * This interface was referenced by `undefined`'s JSON-Schema definition
       * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
       */
      [k: string]: "village" | "vampires";
    };
  };
  villages_plan?: VillagesPlan;
}
export interface HallPhaseView {
  id: number;
  name:
    | "lobby"
    | "intro"
    | "night"
    | "morning"
    | "shot"
    | "discussion"
    | "poll"
    | "defence"
    | "vote"
    | "revote"
    | "verdict"
    | "last_words"
    | "waiting"
    | "final"
    | "gathering";
  round: number;
  on_stage?: true;
  finalists?: true;
}
export interface OwnTable {
  id: string;
  name: string;
  number: number;
  mates: Named[];
}
/**
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 */
export interface VillageRow {
  id: string;
  name: string;
  number: number;
  seats: number;
  living: number;
  vampires: number;
  caught: number;
  phase:
    | "lobby"
    | "intro"
    | "night"
    | "morning"
    | "shot"
    | "discussion"
    | "poll"
    | "defence"
    | "vote"
    | "revote"
    | "verdict"
    | "last_words"
    | "waiting"
    | "final"
    | "gathering";
  accused?: Named;
  winner?: ("village" | "vampires" | "lovers" | "killer") | null;
  best?: Named;
}
/**
 * The next game, as it stands in the lobby.
 */
export interface VillagesPlan {
  setup: VillagesSetup;
  decks: {
    [k: string]: number;
  }[];
  sizes: number[];
  misfits: string[];
  finalists: Named[];
  final: boolean;
  problem: Refusal | null;
}
/**
 * In a show's running order.
 */
export interface VillagesItem {
  setup: VillagesSetup1;
  /**
   * Of each table's best in the villages before it.
   */
  final: boolean;
}
export interface VillagesSetup1 {
  /**
   * Of the tables that are made for guests who have none.
   */
  size: number;
  /**
   * A table gets the one with as many roles as it has seats, or else the recommended deck.
   *
   * @maxItems 16
   */
  decks:
    | []
    | [
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ]
    | [
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        },
        {
          [k: string]: number;
        }
      ];
  rules: Rules1;
  durations: Durations1;
}
export interface VillagesRecap {
  game: string;
  villages: VillageTale[];
}
export interface VillageTale {
  table: Named;
  rounds: number;
  best: Named | null;
  story: Story;
}
/**
 * All that one viewer may know.
 */
export interface QuizView {
  channels?: {
    [k: string]: ChannelRow;
  };
  messages?: {
    [k: string]: MessageRow;
  };
  quiet?: true;
  writable?: {
    [k: string]: true;
  };
  hushed?: true;
  silenced?: true;
  hand?: true;
  hands?: {
    [k: string]: HandRow;
  };
  reactions?: {
    [k: string]: ReactionRow;
  };
  muted?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: true;
  };
  room?: RoomInfo;
  customs?: RoomSettings;
  branding?: Branding;
  slide?: SlideItem;
  clock?: ClockView;
  names?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: string;
  };
  finished?: {
    [k: string]: FinishedGame;
  };
  evening?: EveningView;
  ceremony?: Ceremony;
  replaced?: true;
  claim_code?: string;
  me?: Me;
  mates?: {
    [k: string]: Named;
  };
  groups?: {
    [k: string]: SeatRow;
  };
  seats?: {
    [k: string]: SeatRow;
  };
  headcount?: number;
  show?: Presentation;
  absent?: string[];
  room_name?: string;
  post?: CrewPlace;
  crew?: CrewRow[];
  veiled?: {
    [k: string]: MaskedName;
  };
  members?: {
    [k: string]: MemberRow;
  };
  offline?: string[];
  claims?: {
    [k: string]: ClaimRow;
  };
  turned_away?: number;
  running_order?: RunningOrder;
  pinned?: boolean;
  ceremony_script?: CeremonyStep[];
  audit?: {
    [k: string]: AuditRow;
  };
  homecoming?: ReturnSummary;
  phase?: QuizPhaseView;
  bill?: QuizInfo;
  asked?: Asked;
  solution?: Solution;
  game?: string;
  podium?: Leader[];
  mine?: Mine;
  table?: Leader;
  answered?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: boolean;
  };
  clip?: PlayedClip;
  leaders?: Leader[];
  stars?: Leader[];
  written?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: Written[];
  };
  approved?: Written[];
  refused?: string[];
  problem?: Refusal;
}
export interface QuizPhaseView {
  id: number;
  name: "lobby" | "reading" | "question" | "answer" | "board" | "slide" | "final";
  round: number;
}
/**
 * The quiz that is being played, or will be.
 */
export interface QuizInfo {
  title: string | null;
  questions: number;
  scored: boolean;
  seconds: number;
  rules: QuizRules;
}
export interface Asked {
  options: Option[];
  unit?: string;
  top?: number;
  low?: string;
  high?: string;
  words?: number;
  body?: string;
  kind:
    "choice" | "true_false" | "select_all" | "ordering" | "typed" | "estimate" | "poll" | "rating" | "cloud" | "slide";
  text: string;
  base: 0 | 1000 | 2000;
  scored: boolean;
  picture?: ShownPicture;
  sound?: true;
}
export interface Option {
  id: "a" | "b" | "c" | "d" | "e" | "f";
  text: string;
  lettered?: true;
  picture?: ShownPicture;
}
/**
 * A picture in a view. It is at `/api/rooms/<room>/media/<key>/<size>`.
 */
export interface ShownPicture {
  key: string;
  width: number;
  height: number;
  description: string;
  stages: number;
}
export interface Solution {
  correct: ("a" | "b" | "c" | "d" | "e" | "f")[];
  split: {
    [k: string]: number;
  };
  accepted?: string[];
  line?: NumberLine;
  ratings?: number[];
  cloud?: Word[];
  answers: number;
  right: number;
  partly: number;
  silent: number;
  explanation: string;
  out: number;
  left: number;
  reprieve: boolean;
  last: boolean;
  board: boolean;
}
export interface NumberLine {
  target: number;
  margin: number;
  ticks: number[];
  bars: number[];
  closest: number | null;
}
export interface Word {
  text: string;
  count: number;
}
/**
 * A player, or a table with the mean of its players.
 */
export interface Leader {
  id: string;
  name: string;
  rank: number;
  points: number;
  gained: number;
  was: number;
  out: boolean;
  more?: number;
}
/**
 * A player's own state. A guest who only watches has none.
 */
export interface Mine {
  points: number;
  streak: number;
  rank: number;
  of: number;
  out: boolean;
  answer?: string | number | string[];
  outcome?: Outcome;
}
/**
 * One player's result for the closed question.
 */
export interface Outcome {
  verdict: "right" | "partly" | "wrong" | "silent" | "counted";
  points: number;
  elapsed: number | null;
}
export interface PlayedClip {
  key: string;
  ms: number;
  replays: number;
}
/**
 * A guest's text.
 */
export interface Written {
  id: string;
  text: string;
}
export interface QuizItem {
  set: string | null;
  selection: Selection;
  rules: QuizRules1;
}
/**
 * Which of a set's questions a quiz plays. By default all, or `USUAL_DRAW` if they are too many.
 */
export interface Selection {
  /**
   * So many at random.
   */
  draw: number | null;
  /**
   * These, in this order, whatever `draw` says. One that has since been deleted or reworded is left out.
   */
  picks: [string, ...string[]] | null;
}
export interface QuizRules1 {
  mode: "classic" | "survival";
  speed: boolean;
  streak: boolean;
  /**
   * Guests who come during a classic quiz play from the next question. Otherwise they watch.
   */
  late_join: boolean;
  /**
   * The answer and the leaderboard move on by themselves.
   */
  autoplay: boolean;
}
export interface Recap {
  game: string;
  beats: RecapBeat[];
  length: number;
}
/**
 * A card, which lasts until the next starts.
 */
export interface RecapBeat {
  start: number;
  card: OpeningCard | LeadsCard | HardestCard | FastestCard | WinnersCard;
}
export interface OpeningCard {
  kind: "opening";
  questions: number;
  players: number;
  right: number;
  asked: number;
}
export interface LeadsCard {
  kind: "leads";
  changes: number;
  leads: Lead[];
}
export interface Lead {
  id: string;
  name: string;
  number: number;
  points: number;
}
export interface HardestCard {
  kind: "hardest";
  number: number;
  question: string;
  answers: string[];
  translated?: {
    [k: string]: string[];
  };
  right: number;
  asked: number;
}
/**
 * The quickest right answer.
 */
export interface FastestCard {
  kind: "fastest";
  number: number;
  question: string;
  player: Named;
  elapsed: number;
}
export interface WinnersCard {
  kind: "winners";
  winners: Winner[];
}
export interface Winner {
  id: string;
  name: string;
  rank: number;
  points: number;
  more: number;
}
export interface SetEdit {
  title: string;
  /**
   * @minItems 1
   * @maxItems 5000
   */
  questions: [
    (
      | ChoiceQuestion
      | TrueFalseQuestion
      | SelectAllQuestion
      | OrderingQuestion
      | TypedQuestion
      | EstimateQuestion
      | PollQuestion
      | RatingQuestion
      | CloudQuestion
      | SlideQuestion
    ),
    ...(
      | ChoiceQuestion
      | TrueFalseQuestion
      | SelectAllQuestion
      | OrderingQuestion
      | TypedQuestion
      | EstimateQuestion
      | PollQuestion
      | RatingQuestion
      | CloudQuestion
      | SlideQuestion
    )[]
  ];
  /**
   * The revision that was edited, or 0 for a new set.
   */
  revision: number;
  /**
   * Kept with the set, so that a client that got no reply can tell its own save from another's.
   */
  save_id: string | null;
}
export interface QuestionSet {
  title: string;
  /**
   * @minItems 1
   * @maxItems 5000
   */
  questions: [
    (
      | ChoiceQuestion
      | TrueFalseQuestion
      | SelectAllQuestion
      | OrderingQuestion
      | TypedQuestion
      | EstimateQuestion
      | PollQuestion
      | RatingQuestion
      | CloudQuestion
      | SlideQuestion
    ),
    ...(
      | ChoiceQuestion
      | TrueFalseQuestion
      | SelectAllQuestion
      | OrderingQuestion
      | TypedQuestion
      | EstimateQuestion
      | PollQuestion
      | RatingQuestion
      | CloudQuestion
      | SlideQuestion
    )[]
  ];
  /**
   * The revision that was edited, or 0 for a new set.
   */
  revision: number;
  /**
   * Kept with the set, so that a client that got no reply can tell its own save from another's.
   */
  save_id: string | null;
  id: string;
  saved_at: number | null;
  /**
   * The language of a set that comes with the game. Those can be copied, but not changed.
   */
  starter: ("tr" | "en") | null;
}
/**
 * A set in a host's list. It gives no answer away.
 */
export interface SetCard {
  id: string;
  title: string;
  count: number;
  /**
   * The sum of the time limits.
   */
  seconds: number;
  saved_at: number | null;
  starter: ("tr" | "en") | null;
}
/**
 * A question to pick. It gives no answer away.
 */
export interface QuestionTitle {
  id: string;
  kind:
    "choice" | "true_false" | "select_all" | "ordering" | "typed" | "estimate" | "poll" | "rating" | "cloud" | "slide";
  question: string;
}
/**
 * Which of a set's questions a quiz plays. By default all, or `USUAL_DRAW` if they are too many.
 */
export interface Selection1 {
  /**
   * So many at random.
   */
  draw: number | null;
  /**
   * These, in this order, whatever `draw` says. One that has since been deleted or reworded is left out.
   */
  picks: [string, ...string[]] | null;
}
export interface SetLoading {
  /**
   * So many at random.
   */
  draw: number | null;
  /**
   * These, in this order, whatever `draw` says. One that has since been deleted or reworded is left out.
   */
  picks: [string, ...string[]] | null;
  room: string;
}
/**
 * How many of an archive's media are stored. The last line has the set, not yet saved, or a refusal.
 */
export interface Unpacking {
  done: number;
  of: number;
  title: string | null;
  questions:
    | (
        | ChoiceQuestion
        | TrueFalseQuestion
        | SelectAllQuestion
        | OrderingQuestion
        | TypedQuestion
        | EstimateQuestion
        | PollQuestion
        | RatingQuestion
        | CloudQuestion
        | SlideQuestion
      )[]
    | null;
  refusal: Refusal | null;
}
/**
 * A host's word on what a file leaves open.
 */
export interface ImportOptions {
  keys: ("places" | "texts" | "from_zero") | null;
  encoding:
    | (
        | "utf-8"
        | "utf-16"
        | "cp1254"
        | "mac-turkish"
        | "cp857"
        | "cp1252"
        | "mac-roman"
        | "cp1250"
        | "cp1251"
        | "koi8-r"
        | "cp1253"
        | "cp1256"
      )
    | null;
  /**
   * Of a workbook: a name, or `*` for all that hold questions.
   */
  sheet: string | null;
  /**
   * Each column's role, with commas between, in place of a header.
   */
  columns: string | null;
  /**
   * With `columns`, the row of the first question. By default, the one after any header.
   */
  first_row: number | null;
  /**
   * Gives the sound questions although others are not, and those as `flagged`.
   */
  partial: boolean;
}
/**
 * The answers that one key marks as right, read each way.
 */
export interface Readings {
  question: string;
  places: string[];
  texts: string[];
  from_zero: string[];
}
export interface ImportFault {
  cause:
    | "too_large"
    | "too_many_cells"
    | "other_format"
    | "unreadable"
    | "bad_json"
    | "no_header"
    | "several_sheets"
    | "no_questions"
    | "too_many_questions"
    | "column_missing"
    | "column_twice"
    | "bad_quotes"
    | "bad_syntax"
    | "unplayable"
    | "too_many_answers"
    | "too_long"
    | "garbled"
    | "cell_error"
    | "formula_unsaved"
    | "stray_cell"
    | "question_missing"
    | "too_few_answers"
    | "answer_twice"
    | "correct_missing"
    | "correct_unclear"
    | "correct_is_date"
    | "correct_ambiguous"
    | "text_among_places"
    | "place_among_texts"
    | "correct_empty"
    | "bad_truth"
    | "bad_order"
    | "bad_number"
    | "bad_seconds"
    | "bad_points"
    | "bad_keep_order";
  /**
   * Only for a workbook of several sheets.
   */
  sheet: string | null;
  /**
   * As a spreadsheet names it: `H9`.
   */
  cell: string | null;
  /**
   * In Aiken or GIFT.
   */
  line: number | null;
  /**
   * In JSON, from 1.
   */
  entry: number | null;
  /**
   * What the cell or the file holds, cut short.
   */
  found: string;
  limit: number | null;
  /**
   * Of `correct_ambiguous`, which the option `keys` settles.
   */
  readings: Readings | null;
}
/**
 * A row to mend or skip.
 */
export interface Flagged {
  /**
   * How many of `questions` come before it.
   */
  place: number;
  fault: ImportFault;
  /**
   * As much as could be read. It is not valid.
   */
  draft:
    | ChoiceQuestion
    | TrueFalseQuestion
    | SelectAllQuestion
    | OrderingQuestion
    | TypedQuestion
    | EstimateQuestion
    | PollQuestion
    | RatingQuestion
    | CloudQuestion
    | SlideQuestion;
}
export interface SampleRow {
  number: number;
  cells: string[];
}
/**
 * A table's first rows, and how its columns were read or might be.
 */
export interface Sample {
  rows: SampleRow[];
  columns: (
    | "skip"
    | "question"
    | "option"
    | "correct"
    | "wrong"
    | "options"
    | "kind"
    | "seconds"
    | "base"
    | "explanation"
    | "keep_order"
    | "passage"
    | "picture"
  )[];
  first_row: number;
}
/**
 * Every question of a file, or none and the first faults.
 */
export interface Imported {
  questions: (
    | ChoiceQuestion
    | TrueFalseQuestion
    | SelectAllQuestion
    | OrderingQuestion
    | TypedQuestion
    | EstimateQuestion
    | PollQuestion
    | RatingQuestion
    | CloudQuestion
    | SlideQuestion
  )[];
  faults: ImportFault[];
  flagged: Flagged[];
  /**
   * How many questions each befell.
   */
  changes: {
    [k: string]: number;
  };
  /**
   * What a text file was decoded as.
   */
  encoding: string | null;
  /**
   * Of its headings.
   */
  language: "tr" | "en" | "de";
  /**
   * Those that hold questions, if several do.
   */
  sheets: string[];
  sample: Sample | null;
}
/**
 * All that one viewer may know.
 */
export interface SiegeView {
  channels?: {
    [k: string]: ChannelRow;
  };
  messages?: {
    [k: string]: MessageRow;
  };
  quiet?: true;
  writable?: {
    [k: string]: true;
  };
  hushed?: true;
  silenced?: true;
  hand?: true;
  hands?: {
    [k: string]: HandRow;
  };
  reactions?: {
    [k: string]: ReactionRow;
  };
  muted?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: true;
  };
  room?: RoomInfo;
  customs?: RoomSettings;
  branding?: Branding;
  slide?: SlideItem;
  clock?: ClockView;
  names?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
     */
    [k: string]: string;
  };
  finished?: {
    [k: string]: FinishedGame;
  };
  evening?: EveningView;
  ceremony?: Ceremony;
  replaced?: true;
  claim_code?: string;
  me?: Me;
  mates?: {
    [k: string]: Named;
  };
  groups?: {
    [k: string]: SeatRow;
  };
  seats?: {
    [k: string]: SeatRow;
  };
  headcount?: number;
  show?: Presentation;
  absent?: string[];
  room_name?: string;
  post?: CrewPlace;
  crew?: CrewRow[];
  veiled?: {
    [k: string]: MaskedName;
  };
  members?: {
    [k: string]: MemberRow;
  };
  offline?: string[];
  claims?: {
    [k: string]: ClaimRow;
  };
  turned_away?: number;
  running_order?: RunningOrder;
  pinned?: boolean;
  ceremony_script?: CeremonyStep[];
  audit?: {
    [k: string]: AuditRow;
  };
  homecoming?: ReturnSummary;
  phase?: SiegePhaseView;
  siege?: SiegeInfo;
  game?: string;
  podium?: TableRank[];
  team?: OwnTable1;
  team_names?: string[];
  run?: RunSeat;
  leaders?: TableRank[];
  tables?: {
    [k: string]: TableRow;
  };
  featured?: string;
  tables_foreseen?: number;
  problem?: Refusal;
}
export interface SiegePhaseView {
  id: number;
  name: "lobby" | "primer" | "wave" | "tally" | "final";
  round: number;
}
/**
 * The siege that is being played, or will be.
 */
export interface SiegeInfo {
  rules: SiegeRules;
  waves: number;
  hero: string;
  classes: string[];
}
export interface TableRank {
  id: string;
  name: string;
  rank: number;
  score: number;
  falls: number;
}
export interface OwnTable1 {
  id: string;
  name: string;
  rank: number;
  score: number;
  falls: number;
  of: number;
}
/**
 * Under the key `run` of a member's view, it is what lets their phone into that run.
 */
export interface RunSeat {
  id: string;
  seat: number;
}
/**
 * This interface was referenced by `undefined`'s JSON-Schema definition
 * via the `patternProperty` "^[A-Za-z0-9_-]{1,64}$".
 */
export interface TableRow {
  id: string;
  name: string;
  rank: number;
  score: number;
  falls: number;
  number: number;
  run: string | null;
  guests: number;
  cleared: number;
  lives: number;
  enemies: number;
  bosses: number;
  danger: number;
}
export interface SiegeRecap {
  game: string;
  beats: SiegeBeat[];
  length: number;
}
/**
 * A card, which lasts until the next starts.
 */
export interface SiegeBeat {
  start: number;
  card: SiegeOpeningCard | SiegeLeadsCard | SiegeFallsCard | SiegeDefendersCard | SiegeWinnersCard;
}
export interface SiegeOpeningCard {
  kind: "opening";
  rules: SiegeRules;
  waves: number;
  tables: number;
  players: number;
  kills: number;
  built: number;
}
export interface SiegeLeadsCard {
  kind: "leads";
  changes: number;
  leads: SiegeLead[];
}
export interface SiegeLead {
  id: string;
  name: string;
  number: number;
  score: number;
}
export interface SiegeFallsCard {
  kind: "falls";
  falls: number;
  unbroken: number;
  flawless: Named[];
  comeback: TableRank | null;
}
export interface SiegeDefendersCard {
  kind: "defenders";
  honours: SiegeHonour[];
}
export interface SiegeHonour {
  feat: "damage" | "kills" | "built";
  player: Named;
  table: Named;
  amount: number;
}
export interface SiegeWinnersCard {
  kind: "winners";
  winners: TableRank[];
}
