import type { RenderableProps } from "preact";
import { type Sky, Village } from "../../platform/art/Village";
import { HelpButton } from "../help/HelpButton";
import { Bar } from "./Bar";
import type { SeatedProps } from "./Seated";
import "./Phone.css";

interface Props extends SeatedProps {
  sky: Sky;
  title: string;
  /** A list leaves the village only a strip. */
  listing?: boolean;
  /** A long result scrolls and may hold no control, so a keyboard needs the page itself. */
  long?: boolean;
}

/** The village and the room's bar, round a screen that hurries nobody. */
export function Frame({ sky, title, listing, long, children, ...seated }: RenderableProps<Props>) {
  const { view } = seated;
  return (
    <div class="phone" data-game={view.room?.game} data-listing={listing}>
      <div class="phone-sky">
        <Village sky={sky} />
      </div>
      <Bar {...seated} title={title} hurryFrom={0}>
        <HelpButton game={view.room?.game} view={view} key={view.phase?.name} />
      </Bar>
      <main class="phone-stage" tabIndex={long ? 0 : undefined}>
        {children}
      </main>
    </div>
  );
}
