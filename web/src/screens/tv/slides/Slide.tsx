import type { ComponentChildren } from "preact";
import { Vignette } from "../../../platform/art/Vignette";
import type { AnyView } from "../../../platform/net/view";
import type { RoomCard, SlideItem } from "../../../protocol";
import { useBrand } from "../../branding/Branded";
import { type Locate, plated } from "../../branding/brand";
import { t } from "../../slides/locales";
import { headingOf, SLIDE_ART, textOf } from "../../slides/words";
import { typedAddress } from "../frame/address";
import { isFull } from "../frame/fullRoom";
import { JoinQr } from "../frame/JoinQr";
import { Lobby } from "../scenes/Lobby";
import { Subtitle } from "../scenes/Subtitle";
import "./Slide.css";

const LONG_HEADING = 28;
const SHORT_TITLE = 16;
const BANNER_SHAPE = 2;
const LONG_TEXT = 110;

interface Props {
  slide: SlideItem;
  view: AnyView;
  room: RoomCard;
  locate: Locate;
  /** Of a break. */
  clock: ComponentChildren;
}

/** A show's slide on the TV. Each keeps the way in on the screen. */
export function Slide({ slide, view, room, locate, clock }: Props) {
  const brand = useBrand();
  if (slide.kind === "welcome") return <Lobby view={view} room={room} poster={<Poster slide={slide} />} />;
  const [heading, text] = [headingOf(slide), textOf(slide, view)];
  const picture =
    plated(slide.picture, locate, "large", heading) ?? (slide.kind === "ceremony" && brand?.logo("large"));
  // A wide picture goes over a few words, since beside them it would be small.
  const wide = slide.picture && slide.picture.width > BANNER_SHAPE * slide.picture.height;
  const banner = Boolean(wide) && slide.kind !== "break" && text.length <= LONG_TEXT;
  const open = !view.room?.locked && !isFull(view) && slide.kind !== "ceremony";
  return (
    <div key={slide.id} class="stage-scene stage-slide" data-kind={slide.kind}>
      <section class="stage-slide-card">
        <header data-long={heading.length > LONG_HEADING}>
          <h1>{heading}</h1>
          {!slide.heading.trim() && <Subtitle say={() => headingOf(slide)} />}
        </header>
        <div class="stage-slide-body" data-banner={banner}>
          {picture || <Vignette motif={SLIDE_ART[slide.kind][1]} />}
          {(text || slide.kind === "break") && (
            <div class="stage-slide-words" data-long={text.length > LONG_TEXT}>
              {slide.kind === "break" && clock}
              {text && <p>{text}</p>}
            </div>
          )}
        </div>
      </section>
      {open && (
        <aside class="stage-slide-way">
          <h2>{t("late")}</h2>
          <JoinQr room={room} />
          <p>{typedAddress(room)}</p>
          <strong translate={false}>{room.code}</strong>
        </aside>
      )}
    </div>
  );
}

function Poster({ slide }: { slide: SlideItem }) {
  const brand = useBrand();
  const heading = slide.heading.trim() || brand?.title || headingOf(slide);
  const text = slide.text.trim();
  return (
    <div
      class="stage-poster"
      data-short={heading.length <= SHORT_TITLE}
      data-long={heading.length > LONG_HEADING}
    >
      <div>
        {brand?.logo("large")}
        <h1>{heading}</h1>
      </div>
      {text && <p data-long={text.length > LONG_TEXT}>{text}</p>}
    </div>
  );
}
