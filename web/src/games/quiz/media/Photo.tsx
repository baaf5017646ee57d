import { ImageOff } from "lucide-preact";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { shownMedia } from "../../../platform/media/shown";
import { useImage } from "../../../platform/media/useImage";
import type { MediaSize, ShownPicture } from "../../../protocol";
import { t } from "./locales";
import "./Photo.css";

interface Props {
  picture: ShownPicture;
  version: MediaSize | number;
}

/** Where pictures come from: the room, except in the editor's preview. */
export const PhotoSource = createContext(shownMedia);

/** Fits a picture into the room that its parent gives it, which loading never changes. Key it by its picture. */
export function Photo({ picture: { key, width, height, description }, version }: Props) {
  const { loaded, failed } = useImage(useContext(PhotoSource)(key, version));
  const label = description || t("photo.picture");
  if (failed)
    return (
      <span class="photo photo-missing">
        <ImageOff aria-hidden="true" />
        <span>{description || t("photo.missing")}</span>
      </span>
    );
  // As SVG, since a stage's few pixels have not quite the picture's shape.
  return (
    <svg
      class="photo"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={label}
      data-loaded={loaded ? (/\d$/.test(loaded) ? "stage" : "whole") : undefined}
    >
      <rect x={1} y={1} width={Math.max(0, width - 2)} height={Math.max(0, height - 2)} />
      {loaded && <image href={loaded} width={width} height={height} preserveAspectRatio="none" />}
    </svg>
  );
}
