import type { Actor, Scene } from "../../../protocol";
import { Stamp } from "../art/Stamp";
import { roleName } from "../terms";
import { type SceneCard, sentenceOf } from "./script";
import { stampOf } from "./situation";
import { Told } from "./Told";
import "./Line.css";

/** A scene in words alone: its sentence, the roles of those in it, and its stamp. */
export function Line({ card }: { card: SceneCard }) {
  const stamp = stampOf(card.situation);
  const roles = actorsOf(card.scene).map(({ role }) => roleName(role));
  return (
    <li>
      <p>
        <Told sentence={sentenceOf(card)} />
      </p>
      <div class="story-line-foot">
        <span>{roles.join(" › ")}</span>
        {stamp && <Stamp kind={stamp.kind} />}
      </div>
    </li>
  );
}

function actorsOf(scene: Scene): Actor[] {
  const actor = "actor" in scene && scene.actor ? [scene.actor] : [];
  return "target" in scene && scene.target && scene.target.id !== actor[0]?.id
    ? [...actor, scene.target]
    : actor;
}
