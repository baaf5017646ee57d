import type { LucideIcon } from "lucide-preact";
import type { ComponentType } from "preact";
import type { AnyView } from "../../platform/net/view";
import type { Command, GameItem, Named, RoomInfo } from "../../protocol";
import { partOf } from "../registry";

type Settings = GameItem["settings"];

/** A game in a show's running order. `S` is the type of settings that its Python manifest gives. */
export interface ShowItemPart<S> {
  /** It is drawn in the show's editor, where there is no desk. `seats` are the show's tables, or else its capacity. */
  Editor: ComponentType<{ settings: S; seats: number; onChange(settings: S): void }>;
  /** A few words for the item's row. */
  summary(settings: S): string;
}

/** Forgets the type of the settings. The editor gives a game's part only that game's. */
export const defineShowItem = <S>(part: ShowItemPart<S>) => part as unknown as ShowItemPart<Settings>;

/** One button that opens a room with no TV, in which the host plays. */
export interface QuickStart<V extends AnyView = AnyView> {
  words(): { label: string; hint: string };
  capacity: number;
  /** Makes the new room's game one that runs itself. */
  setUp(view: V): Command;
}

/** What a game gives the host's screen. The frame, the people and the presentation are the room's. */
export interface HostPart<V extends AnyView = AnyView> {
  /** What moves the game on. `onGuide` brings the Game tab forward. */
  PlayBar: ComponentType<{ onGuide(): void }>;
  PlayTab?: ComponentType;
  /** In place of a plain button that starts the game. */
  LobbyBar?: ComponentType;
  /** The lobby's steps after the first, which is joining. */
  LobbyTab?: ComponentType;
  /** In place of the room's capacity alone. */
  SetupTab?: ComponentType;

  icon?: LucideIcon;
  newRoom?: { Emblem?: ComponentType; capacity?: number; opensAtSetup?: boolean };
  quickStart?: QuickStart<V>;
  /** Then a host who plays stays in their seat, and goes to the desk only to mend something. */
  runsItself?(view: V): boolean;
  /** The button and the question that lead here from another game's final. */
  asNextGame?(): { label: string; title: string };
  /** Under the list of a host's rooms. */
  AccountLink?: ComponentType;

  /** Only the show's editor fetches it. */
  showItem?(): Promise<{ showItem: ShowItemPart<Settings> }>;

  /** One, unless it says otherwise. */
  fewestSeats?: number;
  /** In the lobby's first step. */
  JoiningTools?: ComponentType;
  /** Beside the scoreboard's button. */
  StageTools?: ComponentType;
  /** On the Presentation tab. */
  PresentationCard?: ComponentType;

  /** After a seat's name, in every list. */
  SeatTag?: ComponentType<{ seat: string | null }>;
  /** In the sheet of a group, or of a person who plays alone. */
  SeatTools?: ComponentType<{ seat: Named }>;
  /** Brings a group into the running game. */
  newGroup?: { allowed(view: V): boolean; Sheet: ComponentType<{ members: string[]; onDone?(): void }> };
  /** Above the list from which groups are made. */
  MakeGroupsNote?: ComponentType;

  isAwaited?(view: V, member: string): boolean;
  /** While being awaited would betray a secret: the seats to list instead, and what to call them. */
  secretWait?(view: V): { label: string; seats: string[] } | undefined;
  /** Whether a member's phone shows a secret just now. */
  phonesHoldSecrets?(view: V): boolean;
  /** Over the code that moves a member to another phone. */
  rescueWarning?(name: string): string;
  /** What a kick, a move, a merge or a deletion would do to the game. A move that has one is asked about first. */
  warningFor?(view: V, command: Command): string | false;
  /** In every confirmation, kept up to date while it is open. */
  CommandWarning?: ComponentType<{ command: Command }>;
}

export const hostPartOf = (game: string) => partOf(game, "host") as HostPart;

/** That of the game which the room plays. */
export const hostPartIn = (view: AnyView) => hostPartOf((view.room as RoomInfo).game);
