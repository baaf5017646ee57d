import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { gameNamed } from "../registry";

export type Authored = ComponentType<{ text: string }>;

export const Plain: Authored = ({ text }) => <>{text}</>;

/** How a game draws its authors' texts. Until that has come, they read as they were written. */
export function useAuthored(game: string | undefined): Authored {
  const [{ Rich }, setModule] = useState({ Rich: Plain });
  useEffect(() => {
    gameNamed(game)
      ?.authored?.()
      .then(setModule, () => null);
  }, [game]);
  return Rich;
}
