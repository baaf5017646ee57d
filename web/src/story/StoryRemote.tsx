import type { Link } from "../net/link";

/** The moderator's story controls: cuts with their running times, status line, playback and download. */
export function StoryRemote({ link }: { link: Link }) {
  return <div data-game={link.view.value?.show?.game} />;
}
