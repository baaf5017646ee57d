import { Mic } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../locales";
import "./Say.css";

/** A line for the microphone. */
export function Say({ children }: { children: ComponentChildren }) {
  return (
    <figure class="desk-say" aria-label={t("say.label")}>
      <Mic size={22} />
      <blockquote>{children}</blockquote>
    </figure>
  );
}
