import type { LucideIcon } from "lucide-preact";
import type { RenderableProps } from "preact";
import { Door } from "./Door";

/** Something that a guest is told at the door, and what they can do about it. */
export function JoinMessage(props: RenderableProps<{ icon: LucideIcon; title: string; text: string }>) {
  const { icon: Icon, title, text, children } = props;
  return (
    <Door>
      <div class="door-word" role="alert">
        <h2>
          <Icon size={22} aria-hidden="true" />
          {title}
        </h2>
        <p>{text}</p>
      </div>
      {children && <div class="door-ways">{children}</div>}
    </Door>
  );
}
