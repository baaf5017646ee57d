import { UserMinus } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import type { CrewRow, Post } from "../../../protocol";
import { useDesk } from "../useDesk";
import { DutyBadge, dutyTexts } from "./duties";

const text = words(
  {
    you: "(sen)",
    remove: (name: string) => `Ekipten çıkar: ${name}`,
    title: (name: string) => `${name} ekipten çıkarılsın mı?`,
    body: "Masası hemen kapanır, verdiği davetler geçersiz olur. Hesabı silinmez.",
    verb: "Ekipten çıkar",
  },
  {
    you: "(you)",
    remove: (name) => `Remove from the crew: ${name}`,
    title: (name) => `Remove ${name} from the crew?`,
    body: "Their desk closes at once, and any invitation they gave stops working. Their account stays.",
    verb: "Remove from the crew",
  },
);

/** One of the crew, as seen from `post`. */
export function Colleague({ one, post }: { one: CrewRow; post: Post }) {
  const t = text();
  const desk = useDesk();
  const name = one.name || dutyTexts()[one.duty].name;
  const own = one.host === post.host;
  const outranked = post.duty === "owner" || (post.duty === "cohost" && one.duty === "helper");

  const dismiss = () =>
    desk.confirm({
      title: t.title(name),
      body: t.body,
      verb: t.verb,
      danger: true,
      command: { type: "dismiss", host: one.host },
    });

  return (
    <li class="desk-row">
      <span class="desk-entry">
        <strong>
          {name} {own && <small class="muted">{t.you}</small>}
        </strong>
        <DutyBadge duty={one.duty} />
      </span>
      {outranked && !own && (
        <button type="button" class="button quiet" aria-label={t.remove(name)} onClick={dismiss}>
          <UserMinus size={22} />
        </button>
      )}
    </li>
  );
}
