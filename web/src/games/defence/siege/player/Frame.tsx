import type { RenderableProps } from "preact";
import { Frame as PhoneFrame } from "../../../../screens/player/Frame";
import type { SeatedProps } from "../../../../screens/player/Seated";
import { hourOf } from "../parts/words";
import { asSiege, skyOf } from "../view";

/** Round all but the battle. */
export function Frame(props: RenderableProps<SeatedProps & { listing?: boolean }>) {
  const siege = asSiege(props.view);
  return <PhoneFrame {...props} sky={skyOf(siege)} title={hourOf(siege)} long={Boolean(siege.podium)} />;
}
