import type { Team } from "../../../../protocol";
import { Festival } from "../../../../screens/tv/scenes/Festival";

const SHAPES = {
  village: undefined,
  vampires:
    "M20 17l-2-5-1.5 5Q9 18 6 11 1 15 0 23q4-3 7 2 4-4 7 1 4-1 6 4 2-5 6-4 3-5 7-1 3-5 7-2-1-8-6-12-3 7-10.5 6L22 12Z",
  lovers: "M20 35C9 27 4 21 4 14a8 8 0 0 1 16-2 8 8 0 0 1 16 2c0 7-5 13-16 21Z",
  killer: "M20 1l4 8v15h5v3h-7v8l2 2-4 2-4-2 2-2v-8h-7v-3h5V9Z",
  jester: "M20 4l10 16-10 16-10-16Z",
};

/** Lanterns, bats, hearts, daggers or the Jester's diamonds. */
export const WinnersFestival = ({ of }: { of: Team | "jester" }) => <Festival of={of} shape={SHAPES[of]} />;
