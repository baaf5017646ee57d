import { useEffect, useMemo, useRef } from "preact/hooks";
import { CELL } from "../../constants";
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
  if (selection?.kind === "hero") return <HeroPanel />;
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
  const column = hud.tower.value?.at[0];
  // From 0 to 1 along the map's long side, which is the screen's long side too.
  const along = useMemo(() => {
    const columns = hud.map.rows[0]?.length ?? 1;
    if (column !== undefined) return (column + 0.5) / columns;
    if (selection?.kind === "hero") return hud.heroAt[0] / CELL / columns;
    return selection ? tapped.current : 0;
  }, [hud, selection, column]);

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
