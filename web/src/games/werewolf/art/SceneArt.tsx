import { useMemo } from "preact/hooks";
import type { Scene } from "../../../protocol";
import "../../../platform/art/art.css";
import "./SceneArt.css";
import "./scenes/lights.css";
import { Attack, NoAttack } from "./scenes/attacks";
import { Protection, Visit } from "./scenes/calls";
import { DeedPlay } from "./scenes/deeds";
import { Quiet, Removal, Shot } from "./scenes/partings";
import { JesterWon, Trial } from "./scenes/trials";
import { Query } from "./scenes/visions";

function play(scene: Scene) {
  switch (scene.kind) {
    case "visit":
      return <Visit {...scene} />;
    case "protection":
      return <Protection {...scene} />;
    case "attack":
      return <Attack {...scene} />;
    case "no_attack":
      return <NoAttack {...scene} />;
    case "query":
      return <Query {...scene} />;
    case "trial":
      return <Trial {...scene} />;
    case "shot":
      return <Shot {...scene} />;
    case "removal":
      return <Removal role={scene.target.role} />;
    case "jester_won":
      return <JesterWon />;
    case "deed":
      return <DeedPlay {...scene} />;
    case "quiet":
      return <Quiet />;
  }
}

interface SceneProps {
  scene: Scene;
  still?: boolean;
}

/** A story scene as a shadow play, 16 wide by 9 high. It plays once, or stands at its last frame if `still`. */
export function SceneArt({ scene, still }: SceneProps) {
  // The key starts the play afresh when one scene follows another of its kind.
  const players = useMemo(() => <g key={JSON.stringify(scene)}>{play(scene)}</g>, [scene]);
  return (
    <svg
      class="art art-scene"
      viewBox="0 0 1600 900"
      preserveAspectRatio="xMidYMin slice"
      aria-hidden="true"
      data-kind={scene.kind}
      data-still={still}
    >
      {players}
    </svg>
  );
}
