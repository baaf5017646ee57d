import { useEffect } from "preact/hooks";
import type { Link } from "../../../platform/net/link";
import { rollDrum } from "../../../platform/sound/ceremonyEffects";
import type { Cue } from "../../../platform/sound/effects";
import { speaker } from "../../../platform/sound/speaker";
import type { CeremonyStep } from "../../../protocol";

/** A TV that is reloaded later than this shows the step, and does not announce it again. */
const FRESH_MS = 3000;

/** The second cue of each falls with the name. */
const AWARD: Cue[] = [
  [0, "shuffle"],
  [800, "reveal"],
];
const PLACE: Cue[] = [
  [0, "honour"],
  [800, "fanfare"],
];
const CUES: Record<string, Cue[]> = {
  opening: [[0, "curtain"]],
  third: PLACE,
  second: PLACE,
  champion: [[0, "triumph"], ...[3000, 4000, 4500, 5500].map((after): Cue => [after, "firework"])],
  everyone: [[0, "crowning"]],
};

export function useCeremonySound(link: Link, { id }: CeremonyStep, since: number): void {
  const mixer = speaker.value;
  useEffect(() => {
    if (id === "drumroll") return mixer?.playMusic(rollDrum, "effects");
    if (link.now() - since < FRESH_MS) return mixer?.play(CUES[id] ?? AWARD);
  }, [mixer, link, id, since]);
}
