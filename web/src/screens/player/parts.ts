import { withTexts } from "../../platform/i18n/loading";
import type { AnyView } from "../../platform/net/view";
import type { Manifest } from "../manifest";
import { gameNamed } from "../registry";

/** Nobody needs it at the door, whose first load has a limit. */
export const loadSeated = () => import("./Seated");

/** Each game's phone is fetched only in a room that plays it. */
export const phoneFor = (view: AnyView) => (gameNamed(view.room?.game) as Manifest).player;

export const loadSlide = () => import("./slides/SlidePhone");

/** Fetches at once all that a member's screen would ask for in turn. */
export const preloadSeat = (view: AnyView) =>
  withTexts(Promise.all([loadSeated(), view.slide ? loadSlide() : phoneFor(view)()])).catch(() => null);
