export type Motif =
  | "moon"
  | "sunrise"
  | "lantern"
  | "square"
  | "scales"
  | "rope"
  | "crossbow"
  | "grave"
  | "door"
  | "shield"
  | "claw"
  | "eye"
  | "bats"
  | "cap";

/** A round picture of one moment of the game. It fills the width that it is given. */
export function Vignette({ motif }: { motif: Motif }) {
  return <svg viewBox="0 0 200 200" aria-hidden="true" data-motif={motif} />;
}
