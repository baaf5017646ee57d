import type { LucideIcon } from "lucide-preact";
import "./scenes.css";

/** Where there are no options to show: a phone with a lit screen, and what to do on it. */
export function Invitation({ icon: Icon, text, aside }: { icon: LucideIcon; text: string; aside?: string }) {
  return (
    <div class="quiz-invitation">
      <span>
        <Icon aria-hidden="true" />
      </span>
      <p>
        {text} {aside && <small>{aside}</small>}
      </p>
    </div>
  );
}
