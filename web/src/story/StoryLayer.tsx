import type { Link } from "../net/link";

/** The story over the whole TV while the moderator plays it, and nothing otherwise. */
export function StoryLayer({ link }: { link: Link }) {
  return <div data-game={link.view.value?.show?.game} />;
}
