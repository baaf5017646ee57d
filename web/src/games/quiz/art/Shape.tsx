import { Paper } from "../../../platform/art/paper";
import { words } from "../../../platform/i18n/language";
import type { OptionId } from "../../../protocol";
import { MOTIFS } from "./motifs";
import "./Shape.css";

/** What a host calls each option aloud. */
export const shapeNames = words<Record<OptionId, string>>(
  { a: "Ay", b: "Lale", c: "Balık", d: "Kedi" },
  { a: "Moon", b: "Tulip", c: "Fish", d: "Cat" },
);

interface Props {
  option: OptionId;
  /** In ink, for a ground of the option's own colour. */
  shadow?: boolean;
}

/** An option's motif, in its colour. It is 1.5em square unless a screen sizes `.quiz-shape`. */
export function Shape({ option, shadow = false }: Props) {
  return (
    <svg
      class="quiz-shape"
      viewBox="-50 -50 100 100"
      role="img"
      aria-label={shapeNames()[option]}
      data-option={option}
      data-shadow={shadow}
    >
      <Paper of={MOTIFS[option]} />
    </svg>
  );
}
