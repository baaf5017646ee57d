import type { ComponentChildren } from "preact";
import type { Drawing } from "../../../../platform/art/paper";
import { Picture } from "../../art/Picture";
import "./Entry.css";

/** A picture, with a name and some words beside it. */
export function Entry(props: { icon: Drawing; name: string; children: ComponentChildren }) {
  return (
    <div class="menus-entry">
      <Picture of={props.icon} />
      <div>
        <h3>{props.name}</h3>
        {props.children}
      </div>
    </div>
  );
}
