import type { ComponentChildren, ComponentProps } from "preact";
import { Village } from "../../../platform/art/Village";
import "./SkyBanner.css";

interface Props {
  sky: ComponentProps<typeof Village>["sky"];
  title: string;
  children: ComponentChildren;
}

/** What is happening, under the same sky as the TV. */
export function SkyBanner({ sky, title, children }: Props) {
  return (
    <div class="desk-banner">
      <Village sky={sky} />
      <div class="desk-banner-words">
        <h2 aria-live="polite">{title}</h2>
        <p>{children}</p>
      </div>
    </div>
  );
}
