import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../../../platform/ui/motion";
import type { Catalogue, CatalogueMap } from "../../protocol";
import { extentOf, paintMap } from "../parts/paintMap";
import type { Team } from "../team/teams";
import { stage } from "./puppets";
import { scriptOf } from "./script";
import "./Diorama.css";

/** Canvas pixels to one of the map's. More would cost memory, and show little. */
const SHARPEST = 3;
/** A window that is being dragged is painted anew only at each step. */
const ZOOM_STEP = 0.1;

/** The player's team holding a map. It covers its parent. */
export function Diorama({ catalogue, map, team }: { catalogue: Catalogue; map: CatalogueMap; team: Team }) {
  const frame = useRef<HTMLDivElement>(null);
  const ground = useRef<HTMLCanvasElement>(null);
  const figures = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(0);
  const { width, height } = extentOf(map);
  const still = reducedMotion.value;

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const room = entry?.contentRect ?? { width, height };
      setZoom(Math.ceil(Math.max(room.width / width, room.height / height) / ZOOM_STEP) * ZOOM_STEP);
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [width, height]);

  useEffect(() => {
    const [canvas, parent] = [ground.current, figures.current];
    if (!zoom || !canvas || !parent) return;
    const sharpness = Math.min(SHARPEST, zoom * devicePixelRatio);
    paintMap(canvas, map, sharpness);
    const animations = stage(parent, scriptOf(catalogue, map, team), zoom, sharpness);
    if (still) for (const one of animations) one.pause();
    return () => {
      for (const one of animations) one.cancel();
      parent.replaceChildren();
    };
  }, [zoom, still, map, team.hero, team.classes.join()]);

  return (
    <div ref={frame} class="menus-diorama" aria-hidden="true">
      <div class="menus-stage" style={{ width: `${width * zoom}px`, height: `${height * zoom}px` }}>
        <canvas ref={ground} />
        <div ref={figures} class="menus-puppets" />
      </div>
    </div>
  );
}
