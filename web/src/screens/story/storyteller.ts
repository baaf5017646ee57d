import type { ComponentChildren } from "preact";
import type { Cue } from "../../platform/sound/effects";
import type { CutName } from "../../protocol";

/** How one kind of game retells itself. The playhead, the layer on the TV and the remote are shared. */
export interface Storyteller<Stored> {
  labels(): { loading: string; over: string };
  /** Takes what the story service keeps for a game of this kind. */
  tale(stored: Stored): Tale;
}

export interface Tale {
  /** Tales within it that the host may play by themselves, such as each table's. A playback counts them from 1. */
  parts?: { legend(): string; list: (Tale & { title: string })[] };
  cuts: { full: Reel } & Partial<Record<CutName, Reel>>;
}

/** One cut of a tale. */
export interface Reel {
  /** On the button that plays it. */
  label(): string;
  slides: Slide[];
  length: number;
}

/** What the TV shows and sounds for a while. Words are asked for late, in the language of that moment. */
export interface Slide {
  start: number;
  end: number;
  /** The remote's "next" stops only at slides that open a chapter. */
  opens: boolean;
  /** Which chapter this is, out of how many. */
  place(): string;
  chapter?(): string;
  draw(playhead: Playhead): ComponentChildren;
  /** Timed from its start. `plain` is for a TV that shows no movement. */
  cues(plain: boolean): Cue[];
  night?: boolean;
  spoken(): string;
}

export interface Playhead {
  reel: Reel;
  slide: Slide;
  paused: boolean;
  /** Changes whenever the moderator uses a control. */
  cue: string;
  /** Milliseconds into the cut, at the moment of asking. */
  position(): number;
}
