import { Mic } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import "./play.css";

const say = words("Söyle", "Say");

/** A line for the microphone. */
export function Say({ children }: { children: string }) {
  return (
    <figure class="desk-say" aria-label={say()}>
      <Mic size={22} />
      <blockquote>{children}</blockquote>
    </figure>
  );
}
