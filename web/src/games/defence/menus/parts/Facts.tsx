import type { ComponentChildren } from "preact";
import type { Drawing } from "../../../../platform/art/paper";
import { Picture } from "../../art/Picture";
import "./Facts.css";

/** A few words with their small picture. */
export function Fact({ icon, children }: { icon: Drawing; children: ComponentChildren }) {
  return (
    <span class="menus-fact">
      <Picture of={icon} />
      {children}
    </span>
  );
}

/** Numbers under their names. */
export function Facts({ of }: { of: [name: string, value: string][] }) {
  return (
    <dl class="menus-facts">
      {of.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Lines({ of }: { of: string[] }) {
  return (
    <ul class="menus-lines">
      {of.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
