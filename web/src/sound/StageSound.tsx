import type { Link } from "../net/link";

/** The TV's "enable sound" button. While mounted it gives the game its sounds. */
export function StageSound({ link }: { link: Link }) {
  return <div data-game={link.view.value?.show?.game} />;
}
