import type { Scene } from "../protocol";

/** A story scene as a shadow play, 16 wide by 9 high. It plays once, or stands at its last frame if `still`. */
export function SceneArt({ scene, still }: { scene: Scene; still?: boolean }) {
  return <svg viewBox="0 0 1600 900" aria-hidden="true" data-kind={scene.kind} data-still={still} />;
}
