import type { AnyView } from "../../platform/net/view";
import type { Manifest } from "../manifest";
import { gameNamed } from "../registry";

/** Each game's phone is fetched only in a room that plays it. */
export const phoneFor = (view: AnyView) => (gameNamed(view.room?.game) as Manifest).player;

export const loadSlide = () => import("./slides/SlidePhone");
