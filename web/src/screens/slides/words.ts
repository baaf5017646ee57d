import type { Sky } from "../../platform/art/sky";
import type { Motif } from "../../platform/art/Vignette";
import type { AnyView } from "../../platform/net/view";
import type { SlideItem, SlideKind } from "../../protocol";
import { t } from "./locales";

export const SLIDE_ART: Record<SlideKind, [Sky, Motif]> = {
  welcome: ["dusk", "lantern"],
  break: ["night", "moon"],
  sponsor: ["dusk", "square"],
  standings: ["night", "scales"],
  ceremony: ["dawn", "sunrise"],
};

export const usualHeading = (kind: SlideKind) => t(`headings.${kind}`);

export const headingOf = (slide: SlideItem) => slide.heading.trim() || usualHeading(slide.kind);

export const textOf = (slide: SlideItem, view: AnyView) =>
  slide.kind === "standings" && !view.evening?.scored ? t("unscored") : slide.text.trim();
