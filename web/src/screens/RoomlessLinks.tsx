import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { withTexts } from "../platform/i18n/loading";
import type { RoomlessGame } from "./manifest";
import { roomlessGames } from "./registry";

function Link({ game }: { game: RoomlessGame }) {
  const [loaded, setLoaded] = useState<{ Label: ComponentType }>();
  // The page does its own job without the link.
  useEffect(() => void withTexts(game.label()).then(setLoaded, () => {}), [game]);
  return (
    <a class="button quiet roomless-link" href={loaded && `/${game.path}`}>
      {loaded && <loaded.Label />}
    </a>
  );
}

export function RoomlessLinks() {
  return roomlessGames().map((game) => <Link key={game.path} game={game} />);
}
