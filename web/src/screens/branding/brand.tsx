import type { Branding, MediaSize, Picture } from "../../protocol";
import { tokensOf } from "./colours";
import { Plated } from "./Plated";

export type Locate = (id: string, size: MediaSize) => string;

/** Anyone may fetch a room's logo, and the picture of the slide that is up. */
export const inRoom =
  (room: string): Locate =>
  (id, size) =>
    `/api/rooms/${room}/media/${id}/${size}`;

export function plated(picture: Picture | null, locate: Locate, size: MediaSize, alt = "") {
  if (!picture) return null;
  const src = locate(picture.id, size);
  return <Plated key={src} picture={picture} src={src} alt={picture.description || alt} />;
}

export function brandOf(branding: Branding, locate: Locate) {
  const properties = Object.entries(tokensOf(branding)).flatMap(([token, colour]) => [
    [`--${token}-rgb`, colour.join(" ")],
    [`--${token}`, `rgb(${colour.join(" ")})`],
  ]);
  return {
    title: branding.title.trim(),
    logo: (size: MediaSize) => plated(branding.logo, locate, size),
    /** For an element that also has `data-branded`. */
    properties: Object.fromEntries(properties) as Record<string, string>,
  };
}

export type Brand = ReturnType<typeof brandOf>;

/** On the whole page, since sheets open outside every screen. Returns the way to take it off. */
export function wear({ properties }: Brand): () => void {
  const root = document.documentElement;
  for (const [name, value] of Object.entries(properties)) root.style.setProperty(name, value);
  root.setAttribute("data-branded", "");
  return () => {
    for (const name of Object.keys(properties)) root.style.removeProperty(name);
    root.removeAttribute("data-branded");
  };
}
