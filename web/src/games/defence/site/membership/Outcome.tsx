import { CircleCheck, CircleX, Hourglass } from "lucide-preact";
import type { Application } from "../../../../protocol";
import { dayAndTime } from "../../../../screens/host/account/dates";

const ICONS = { pending: Hourglass, granted: CircleCheck, dismissed: CircleX };

/** What has become of a request or an order. */
export function Outcome({ of, children }: { of: Application; children: string }) {
  const Icon = ICONS[of.state];
  return (
    <div class="site-outcome menus-paper" role="status">
      <Icon aria-hidden="true" />
      <p>
        <b>{children}</b>
        <small class="muted">{dayAndTime(of.resolved_at ?? of.made_at)}</small>
      </p>
    </div>
  );
}
