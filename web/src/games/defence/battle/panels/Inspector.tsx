import { useEffect, useMemo, useRef } from "preact/hooks";
import { worldOf } from "../../field/model/World";
import { type Hud, useHud } from "../hud";
import { layout } from "../layout";
import { BagPanel } from "./BagPanel";
import { ClassPanel } from "./ClassPanel";
import { EnemyPanel } from "./EnemyPanel";
import { HeroPanel } from "./HeroPanel";
import { TowerPanel } from "./TowerPanel";
import { WavePanel } from "./WavePanel";

function panelOf(hud: Hud) {
  const [tool, selection, drawer] = [hud.tool.value, hud.selection.value, hud.drawer.value];
  const wide = layout.value === "wide";
  if (tool && !wide) return null;
  if (tool?.kind === "build") return <ClassPanel kind={tool.tower} />;
  if (hud.tower.value) return <TowerPanel key={hud.tower.value.at.join()} tower={hud.tower.value} />;
  if (selection?.kind === "hero") return <HeroPanel id={selection.id} />;
  if (selection?.kind === "enemy") return <EnemyPanel />;
  if (drawer === "bag") return <BagPanel />;
  return drawer || wide ? <WavePanel permanent={!drawer} /> : null;
}

/** Holds the one open panel, away from what is selected. */
export function Inspector() {
  const hud = useHud();
  const tapped = useRef(0);
  useEffect(() => {
    const note = ({ clientX, clientY }: PointerEvent) => {
      tapped.current = layout.value === "low" ? clientX / innerWidth : clientY / innerHeight;
    };
    addEventListener("pointerdown", note, true);
    return () => removeEventListener("pointerdown", note, true);
  }, []);

  const selection = hud.selection.value;
  const cell = hud.tower.value?.at;
  // From 0 to 1 along the screen's long side.
  const along = useMemo(() => {
    const at = selection && "id" in selection && worldOf(hud).units.get(selection.id)?.at;
    if (at) return hud.locate(at)[layout.value === "low" ? 0 : 1];
    return selection ? tapped.current : 0;
  }, [hud, selection, `${cell}`]);

  return (
    <div
      class="hud-inspector"
      data-side={along < 0.5 ? "end" : "start"}
      style={{ "--room": `${Math.min(72, Math.max(along, 1 - along) * 100 - 6)}%` }}
    >
      {panelOf(hud)}
    </div>
  );
}
