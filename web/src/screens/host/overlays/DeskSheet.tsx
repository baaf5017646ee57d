import type { ComponentProps } from "preact";
import { Sheet } from "../../../platform/ui/Sheet";
import { useDesk } from "../useDesk";
import { NoticeLine } from "./NoticeLine";

/** A sheet put up by `desk.open`. It shows the notices itself, because it hides the page's. */
export function DeskSheet({ children, ...sheet }: Omit<ComponentProps<typeof Sheet>, "onClose">) {
  const desk = useDesk();
  return (
    <Sheet {...sheet} onClose={() => desk.close()}>
      <div class="desk-stack">{children}</div>
      <NoticeLine />
    </Sheet>
  );
}
