import { UserMinus } from "lucide-preact";
import type { CrewPlace, CrewRow } from "../../../protocol";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import { DutyBadge } from "./duties";

/** One of the crew, as seen from `post`. */
export function Colleague({ one, post }: { one: CrewRow; post: CrewPlace }) {
  const desk = useDesk();
  const name = one.name || t(`duty.${one.duty}.name`);
  const own = one.host === post.host;
  const outranked = post.duty === "owner" || (post.duty === "cohost" && one.duty === "helper");

  const dismiss = () =>
    desk.confirm({
      title: t("colleague.title", { name }),
      body: t("colleague.body"),
      verb: t("colleague.verb"),
      danger: true,
      command: { type: "dismiss", host: one.host },
    });

  return (
    <li class="desk-row">
      <span class="desk-entry">
        <strong>
          {name} {own && <small class="muted">{t("colleague.you")}</small>}
        </strong>
        <DutyBadge duty={one.duty} />
      </span>
      {outranked && !own && (
        <button
          type="button"
          class="button quiet"
          aria-label={t("colleague.remove", { name })}
          onClick={dismiss}
        >
          <UserMinus size={22} />
        </button>
      )}
    </li>
  );
}
