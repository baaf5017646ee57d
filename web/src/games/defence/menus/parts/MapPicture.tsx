import { useEffect, useRef } from "preact/hooks";
import type { CatalogueMap } from "../../protocol";
import { paintMap } from "./paintMap";

const pictures = new Map<string, Promise<HTMLCanvasElement>>();
let queue: Promise<unknown> = Promise.resolve();

/** Paints one map a frame, so that the page answers meanwhile, and keeps it. */
function pictureOf(map: CatalogueMap): Promise<HTMLCanvasElement> {
  const known = pictures.get(map.id);
  if (known) return known;
  const picture = queue.then(async () => {
    await new Promise(requestAnimationFrame);
    const canvas = document.createElement("canvas");
    paintMap(canvas, map, devicePixelRatio > 1.5 || innerWidth > 2000 ? 1 : 0.6);
    return canvas;
  });
  pictures.set(map.id, picture);
  queue = picture;
  return picture;
}

/** A map's thumbnail. Its neighbouring text names it. */
export function MapPicture({ map }: { map: CatalogueMap }) {
  const element = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    pictureOf(map).then((picture) => {
      const canvas = element.current;
      if (!canvas) return;
      canvas.width = picture.width;
      canvas.height = picture.height;
      canvas.getContext("2d")?.drawImage(picture, 0, 0);
    });
  }, [map]);
  return <canvas key={map.id} ref={element} />;
}
