import { Paper } from "../../../platform/art/paper";
import type { OptionId } from "../../../protocol";
import { t } from "../locales";
import { MOTIFS } from "./motifs";
import "./Shape.css";

/** What a host calls each option aloud. */
export const shapeName = (option: OptionId) => t(`shapeNames.${option}`);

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
      aria-label={shapeName(option)}
      data-option={option}
      data-shadow={shadow}
    >
      <Paper of={MOTIFS[option]} />
    </svg>
  );
}
