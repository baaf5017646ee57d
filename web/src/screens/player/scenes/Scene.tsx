import type { ComponentChildren } from "preact";
import { type Motif, type Picture, Vignette } from "../../../platform/art/Vignette";
import "./Scene.css";

interface Props {
  motif: Motif | Picture;
  title: string;
  text?: string;
  children?: ComponentChildren;
}

/** A picture, a headline and what follows from it, within reach of the thumb. */
export function Scene({ motif, title, text, children }: Props) {
  return (
    <section class="phone-scene">
      <div class="phone-scene-picture">
        <Vignette motif={motif} />
      </div>
      <div class="phone-panel phone-stack">
        <h1>{title}</h1>
        {text && <p class="muted">{text}</p>}
        {children}
      </div>
    </section>
  );
}
