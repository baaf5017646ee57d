import type { ComponentChildren, ComponentType } from "preact";
import type { Sky } from "../../platform/art/sky";
import type { Link } from "../../platform/net/link";
import type { AnyView } from "../../platform/net/view";
import type { Mixer } from "../../platform/sound/mixer";
import type { RoomCard } from "../../protocol";

/** What a game gives the TV. The frame, the scoreboard and the story are the room's. */
export interface TvPart<V extends AnyView = AnyView> {
  sky?(view: V): Sky;
  /** From how many seconds the clock hurries the room. 0 in a phase where nobody has anything to do. */
  hurryFrom?(view: V): number;
  /** The top bar's left tab, once the game has begun. */
  Hour?: ComponentType<{ link: Link<V> }>;
  Scene: ComponentType<{ link: Link<V>; room: RoomCard }>;
  /** It is mounted while the TV may make a sound, beside the button that allows it. */
  Sound?: ComponentType<{ link: Link<V>; mixer: Mixer }>;
  /** Whatever takes the whole screen from the scene just now. */
  useLayer?(link: Link<V>): ComponentChildren;
}
