import type { ComponentChildren, ComponentType } from "preact";
import type { Sky } from "../../platform/art/sky";
import type { Link } from "../../platform/net/link";
import type { Mixer } from "../../platform/sound/mixer";
import type { RoomCard, View } from "../../protocol";

/** What a game gives the TV. The frame, the scoreboard and the story are the room's. */
export interface StageGame {
  sky(view: View): Sky;
  /** From how many seconds the clock hurries the room. 0 in a phase where nobody has anything to do. */
  hurryFrom(view: View): number;
  /** The top bar's left tab, once the game has begun. */
  Hour: ComponentType<{ link: Link }>;
  Scene: ComponentType<{ link: Link; room: RoomCard }>;
  /** Draws nothing. It is mounted while the TV may make a sound. */
  Sound: ComponentType<{ link: Link; mixer: Mixer }>;
  /** Whatever takes the whole screen from the scene just now. */
  useLayer?(link: Link): ComponentChildren;
}
