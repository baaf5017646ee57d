import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, RenderableProps } from "preact";
import { HouseArt } from "../../../platform/art/HouseArt";
import "../../../screens/player/scenes/Scene.css";
import "./HouseScene.css";

interface Props {
  seed: string;
  lit: boolean;
  icon: LucideIcon;
  title: ComponentChildren;
  /** Below the rest, or beside it on a phone that lies on its side. */
  details?: ComponentChildren;
}

/** A scene under the player's own house, which is lit by good news. */
export function HouseScene({ seed, lit, icon: Icon, title, details, children }: RenderableProps<Props>) {
  return (
    <section class="phone-scene quiz-hand-scene" data-lit={lit}>
      <div class="phone-scene-picture">
        <HouseArt seed={seed} lit={lit} />
        <span>
          <Icon strokeWidth={3} aria-hidden="true" />
        </span>
      </div>
      <div class="phone-panel phone-stack">
        <div>
          <h1>{title}</h1>
          {children}
        </div>
        {details && <div>{details}</div>}
      </div>
    </section>
  );
}
