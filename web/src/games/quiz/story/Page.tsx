import type { ComponentChildren } from "preact";
import { type Sky, Village } from "../../../platform/art/Village";
import type { RecapCard } from "../../../protocol";
import { t } from "./locales";
import "./Page.css";

/** A card of the recap: its heading in the sky, and the village behind whatever it shows. */
export function Page(props: { kind: RecapCard["kind"]; sky: Sky; children: ComponentChildren }) {
  return (
    <div class={`story-page recap recap-${props.kind}`}>
      <div class="story-backdrop">
        <Village sky={props.sky} />
      </div>
      <h2>{t(`recap.chapters.${props.kind}`)}</h2>
      {props.children}
    </div>
  );
}
