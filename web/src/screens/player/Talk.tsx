import { signal } from "@preact/signals";
import { Hand } from "lucide-preact";
import { useState } from "preact/hooks";
import { Lazy } from "../../platform/ui/Lazy";
import { gameNamed } from "../registry";
import { t } from "./locales";
import type { SeatedProps } from "./Seated";

/** The ways into chat, hands and reactions. All that lies behind them is fetched when it is first needed. */
const loadTalk = () => import("../talk/player/TalkSheet");
const loadWide = () => import("../talk/player/Wide");

const laptop = matchMedia("(min-width: 1100px) and (min-height: 520px)");
const onLaptop = signal(laptop.matches);
laptop.addEventListener("change", () => {
  onLaptop.value = laptop.matches;
});

/** Not on a desk that acts for a guest. */
export const isWide = ({ link, view }: SeatedProps) =>
  onLaptop.value && link.token !== null && !gameNamed(view.room?.game)?.fillsScreen;

const hasDock = (props: SeatedProps) => Boolean(props.view.customs?.channels.length) && !isWide(props);

export function Beside(props: SeatedProps) {
  return (
    <div class="seated-beside">
      <Lazy load={loadWide}>{({ Wide }) => <Wide {...props} />}</Lazy>
    </div>
  );
}

export function Below(props: SeatedProps) {
  return (
    <>
      {hasDock(props) && (
        <div class="seated-dock">
          <Lazy load={loadTalk}>{({ Dock }) => <Dock {...props} />}</Lazy>
        </div>
      )}
      {props.view.reactions && !isWide(props) && (
        <div class="seated-floats">
          <Lazy load={loadTalk}>{({ Floats }) => <Floats link={props.link} />}</Lazy>
        </div>
      )}
    </>
  );
}

/** For a phone that has no other way to them: in its bar, and with a label in the room's sheet. */
export function SignalsButton({ labelled, ...props }: SeatedProps & { labelled?: boolean }) {
  const { customs, hand, phase } = props.view;
  const [openIn, setOpenIn] = useState<number>();
  if (!(customs?.hands || customs?.reactions) || hasDock(props) || isWide(props)) return null;
  return (
    <>
      <button
        type="button"
        class={labelled ? "button" : "button quiet phone-hand"}
        data-raised={Boolean(hand)}
        aria-label={t("bar.signals")}
        onClick={() => setOpenIn(phase?.id)}
      >
        <Hand aria-hidden="true" />
        {labelled && t("bar.signals")}
      </button>
      {phase && openIn === phase.id && (
        <div hidden>
          <Lazy load={loadTalk}>
            {({ SignalsSheet }) => <SignalsSheet {...props} onClose={() => setOpenIn(undefined)} />}
          </Lazy>
        </div>
      )}
    </>
  );
}
