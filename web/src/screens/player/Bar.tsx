import { Menu, Pause } from "lucide-preact";
import type { ComponentChildren, RenderableProps } from "preact";
import { useState } from "preact/hooks";
import type { Link } from "../../platform/net/link";
import { inGroups } from "../../platform/net/reading";
import { useCountdown } from "../../platform/ui/countdown";
import { LanguageSwitch } from "../../platform/ui/LanguageSwitch";
import { Sheet } from "../../platform/ui/Sheet";
import { useBrand } from "../branding/Branded";
import { SeasonNote } from "../season/guest/SeasonNote";
import { useRecognition } from "../season/guest/useRecognition";
import { FinishedGames } from "../story/FinishedGames";
import { Invitation } from "./Invitation";
import { t } from "./locales";
import { Mates } from "./Mates";
import type { SeatedProps } from "./Seated";
import { SignalsButton } from "./Talk";
import "./Bar.css";

const BUTTON_PX = 48;
/** A bar with less has no place for the hand, or its title would break. */
const ROOMY_PX = 340;

interface Props extends SeatedProps {
  title: string;
  /** From how many seconds the clock hurries the player. */
  hurryFrom: number;
  /** What the game adds to the room's sheet. */
  about?: ComponentChildren;
  /** A button that belongs to the clock. */
  clockButton?: ComponentChildren;
}

/** The top of a phone in any game. Its children are the game's own buttons. */
export function Bar(props: RenderableProps<Props>) {
  const { link, view, me, room, title, hurryFrom, about, clockButton, children } = props;
  // A sheet closes when the phase changes, so that nobody reads through their turn.
  const [openIn, setOpenIn] = useState<number | null>(null);
  const phase = view.phase?.id ?? 0;
  const logo = useBrand()?.logo("tiny");
  const guest = useRecognition({ link, view, me, room });
  const roomy = innerWidth - BUTTON_PX * [logo, clockButton].filter(Boolean).length >= ROOMY_PX;
  return (
    <header class="phone-bar">
      {logo && <span class="phone-logo">{logo}</span>}
      <div class="phone-whereabouts">
        <b class="phone-line" role="status">
          {title}
        </b>
        <span class="phone-line muted">
          {inGroups(view) && me.seat && `${me.seat.name} · `}
          {me.alias && `${me.alias} · `}
          <bdi>{me.name}</bdi>
        </span>
      </div>
      {view.clock ? (
        <Clock link={link} hurryFrom={hurryFrom}>
          {clockButton}
        </Clock>
      ) : (
        <LanguageSwitch />
      )}
      {roomy && !view.hushed && !view.quiet && <SignalsButton link={link} view={view} me={me} room={room} />}
      {children}
      <button type="button" class="button quiet" aria-label={t("bar.room")} onClick={() => setOpenIn(phase)}>
        <Menu aria-hidden="true" />
      </button>
      {openIn === phase && (
        <Sheet
          title={t("bar.roomOf", { code: room.code })}
          onClose={() => setOpenIn(null)}
          footer={<LanguageSwitch />}
        >
          <div class="phone-stack phone-room">
            <SignalsButton link={link} view={view} me={me} room={room} labelled />
            <Mates view={view} />
            {about}
            <FinishedGames view={view} />
            <SeasonNote room={room.id} guest={guest} />
            <Invitation room={room} />
          </div>
        </Sheet>
      )}
    </header>
  );
}

function Clock({ link, hurryFrom, children }: RenderableProps<{ link: Link; hurryFrom: number }>) {
  const clock = useCountdown(link);
  if (!clock) return null;
  const urgent = !clock.paused && clock.seconds > 0 && clock.seconds <= hurryFrom;
  return (
    <>
      <div class="phone-time">
        {children}
        <span class="phone-clock" role="timer" aria-label={t("bar.left")} data-urgent={urgent}>
          {clock.paused && <Pause size={16} aria-hidden="true" />}
          {clock.text}
        </span>
      </div>
      <span class="phone-wick" style={{ transform: `scaleX(${clock.share})` }} />
    </>
  );
}
