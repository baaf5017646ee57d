import { Presentation } from "lucide-preact";
import type { SlideQuestion } from "../../../protocol";
import type { Kind } from "./kind";

const Nothing = () => null;

/** It is all heading and text, which every screen shows where a question would stand. */
export const slide: Kind<SlideQuestion> = {
  icon: Presentation,
  scored: false,
  unannounced: true,
  asksNothing: true,
  Pad: Nothing,
  receipt: () => "",
  Key: Nothing,
  Scene: Nothing,
  cues: [],
  DeskCard: Nothing,
  told: () => "",
  Fields: Nothing,
  lackOf: () => null,
  saved: () => ({}),
  opened: () => ({}),
  formOf: ({ explanation }) => ({ body: explanation }),
  gist: () => [],
};
