import { useState } from "preact/hooks";
import { words } from "../../lang/language";
import type { MemberRow } from "../../protocol";
import { Action } from "../controls/Action";
import { Peek } from "../overlays/Peek";
import { OfflineMark } from "../people/OfflineMark";
import { people } from "../roster";
import { useDesk } from "../useDesk";

const FIRST_NAMED = 24;
const MOST_UNDER_A_HOLD = 40;

const text = words(
  {
    title: "Beklenenler",
    see: "Kimler bekleniyor?",
    secret: "Gece seçim yapanların adı rollerini ele verir; yüksek sesle söyleme.",
    more: (count: number) => `${count} kişi daha`,
  },
  {
    title: "Waiting for",
    see: "Who is awaited?",
    secret: "The names of those who choose at night betray their roles. Do not say them aloud.",
    more: (count) => `${count} more`,
  },
);

/** Who has yet to act, by name. At night that is as secret as a role. */
export function Awaited({ secret }: { secret: boolean }) {
  const t = text();
  const { view } = useDesk();
  const [all, setAll] = useState(false);
  const awaited = people(view).filter((member) => view.awaited?.[member.id]);
  if (!awaited.length) return null;

  const shown = awaited.slice(0, secret ? MOST_UNDER_A_HOLD : all ? undefined : FIRST_NAMED);
  const rest = awaited.length - shown.length;
  return (
    <section class="desk-card" aria-label={t.title}>
      <h2>{t.title}</h2>
      {secret ? (
        <>
          <Peek label={t.see}>
            <Names members={shown} />
            {rest > 0 && <p class="desk-hint">{t.more(rest)}</p>}
          </Peek>
          <p class="desk-hint">{t.secret}</p>
        </>
      ) : (
        <>
          <Names members={shown} />
          {rest > 0 && <Action label={t.more(rest)} onClick={() => setAll(true)} />}
        </>
      )}
    </section>
  );
}

function Names({ members }: { members: MemberRow[] }) {
  const offline = new Set(useDesk().view.offline);
  return (
    <ul class="desk-names">
      {members.map((member) => (
        <li key={member.id}>
          {member.name}
          {offline.has(member.id) && <OfflineMark />}
        </li>
      ))}
    </ul>
  );
}
