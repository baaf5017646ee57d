import type { ComponentChildren } from "preact";
import type { AnyView } from "../../../platform/net/view";
import type { SlideItem } from "../../../protocol";
import { type Locate, plated } from "../../branding/brand";
import { headingOf, SLIDE_ART, textOf } from "../../slides/words";
import { Scene } from "../scenes/Scene";
import "./SlideCard.css";

interface Props {
  slide: SlideItem;
  view: AnyView;
  locate: Locate;
  clock: ComponentChildren;
  children?: ComponentChildren;
}

export function SlideCard({ slide, view, locate, clock, children }: Props) {
  const heading = headingOf(slide);
  const picture = plated(slide.picture, locate, "small", heading);
  return (
    <Scene key={slide.id} motif={SLIDE_ART[slide.kind][1]} title={heading} text={textOf(slide, view)}>
      {(picture || slide.kind === "break") && (
        <div class="phone-slide">
          {slide.kind === "break" && clock}
          {picture}
        </div>
      )}
      {children}
    </Scene>
  );
}
