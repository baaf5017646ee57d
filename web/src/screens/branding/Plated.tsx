import { useState } from "preact/hooks";
import type { Picture } from "../../protocol";
import { plateFor } from "./plate";
import "./Plated.css";

interface Props {
  picture: Picture;
  src: string;
  alt: string;
}

/** A logo or a sponsor's picture, on whichever plate shows it. It fits `--logo-width` by `--logo-height`. */
export function Plated({ picture: { width, height }, src, alt }: Props) {
  const [plate, setPlate] = useState<string>();
  if (plate === "lost") return null;
  return (
    <span class="brand-logo" data-plate={plate} style={{ "--shape": width / height }}>
      <img
        src={src}
        alt={alt}
        width={width}
        height={height}
        onLoad={(event) => setPlate(plateFor(event.currentTarget))}
        onError={() => setPlate("lost")}
      />
    </span>
  );
}
