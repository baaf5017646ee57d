import type { RenderableProps } from "preact";
import { Village } from "../../../../platform/art/Village";
import { HelpButton } from "../../../../screens/help/HelpButton";
import { Bar } from "../../../../screens/player/Bar";
import type { SeatedProps } from "../../../../screens/player/Seated";
import { GAME_ID } from "../identity";
import { hourOf } from "../parts/words";
import { asSiege, skyOf } from "../view";
import "../../../../screens/player/Phone.css";

/** The village and the room's bar, round all but the battle. */
export function Frame({
  listing,
  children,
  ...seated
}: RenderableProps<SeatedProps & { listing?: boolean }>) {
  const siege = asSiege(seated.view);
  return (
    <div class="phone" data-game={GAME_ID} data-listing={listing}>
      <div class="phone-sky">
        <Village sky={skyOf(seated.view)} />
      </div>
      <Bar {...seated} title={hourOf(siege)} hurryFrom={0}>
        <HelpButton game={GAME_ID} key={siege.phase?.name} />
      </Bar>
      {/* A long result scrolls and holds no control, so a keyboard needs the page itself. */}
      <main class="phone-stage" tabIndex={siege.podium ? 0 : undefined}>
        {children}
      </main>
    </div>
  );
}
