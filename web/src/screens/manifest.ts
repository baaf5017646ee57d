import type { ComponentType } from "preact";
import type { AnyView } from "../platform/net/view";
import type { Refusal } from "../protocol";
import type { AwardLooks } from "./ceremony/awardLooks";
import type { HostPart } from "./host/hostPart";
import type { SeatedProps } from "./player/Seated";
import type { StoryBook } from "./story/storyBook";
import type { Storyteller } from "./story/storyteller";
import type { TvPart } from "./tv/tvPart";

/**
 * All that the shared screens know of a game. Every guest loads every manifest, so anything large is behind
 * an `import()`. `V` is the game's view, and `R` the refusals that only it gives.
 */
export interface Manifest<V extends AnyView = AnyView, R extends Refusal = never> {
  /** As in the protocol. */
  id: string;
  /** The short one heads a column of the scoreboard. */
  names(): { title: string; short: string };
  player(): Promise<{ Phone: ComponentType<SeatedProps<V>> }>;
  tv(): Promise<{ tv: TvPart<V> }>;
  host(): Promise<{ host: HostPart<V> }>;

  /** On a laptop its player's screen takes the whole window, with no board beside it. */
  fillsScreen?: boolean;
  story?: {
    labels(): { title: string; download: string };
    /** Plays it on the TV. */
    storyteller(): Promise<{ storyteller: Storyteller<never> }>;
    /** To read and to download. Keep it in `story/storyBook.ts`, where an exported page looks for it. */
    book(): Promise<{ book: StoryBook<never> }>;
  };
  /** It gets the view in a room that plays the game. */
  help?(): Promise<{ Help: ComponentType<{ view?: V }> }>;
  /** Pages of its own, by the first segment of their path. */
  pages?: Record<string, () => Promise<{ Page: ComponentType }>>;
  refusals?(): Record<R, string>;
  /** The words and pictures of its feats, for the ceremony. */
  awards?(): Promise<{ awards: AwardLooks }>;
  /** Draws an author's text in the report, if it may hold more than words. */
  authored?(): Promise<{ Rich: ComponentType<{ text: string }> }>;
}

/** A game that needs no room. Guests load none of it, so even its name is behind an `import()`. */
export interface RoomlessGame {
  /** The first segment of its address, and its id on the server. */
  path: string;
  page(): Promise<{ Page: ComponentType }>;
  /** What a link to it shows. */
  label(): Promise<{ Label: ComponentType }>;
}

/** Forgets the type of the view. The screens give a game's parts only views of a room that plays it. */
export const defineGame = <V extends AnyView, R extends Refusal = never>(manifest: Manifest<V, R>) =>
  manifest as unknown as Manifest<AnyView, R>;
