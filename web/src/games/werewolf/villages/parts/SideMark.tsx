import { Sun } from "lucide-preact";
import { Paper } from "../../../../platform/art/paper";
import { bat } from "../../../../platform/art/things";
import type { Favourite } from "../view";

const WINGS = Object.fromEntries(
  Object.entries(bat)
    .slice(0, 2)
    .map(([name, piece]) => [name, { ...piece, fill: "currentColor" }]),
);

/** The villagers' sun or the vampires' bat, as high as the text. */
export const SideMark = ({ side }: { side: Favourite }) =>
  side === "village" ? (
    <Sun size="0.95em" strokeWidth={2.8} aria-hidden="true" />
  ) : (
    <svg
      width="1.4em"
      height="0.95em"
      viewBox="-102 -44 204 76"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <Paper of={WINGS} />
    </svg>
  );
