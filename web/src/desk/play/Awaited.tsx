import { useState } from "preact/hooks";
import { words } from "../../lang/language";
import { inGroups } from "../../net/reading";
import type { Named, View } from "../../protocol";
import { Action } from "../controls/Action";
import { counts } from "../lobby/headcount";
import { Peek } from "../overlays/Peek";
import { OfflineMark } from "../people/OfflineMark";
import { people, seats } from "../roster";
import { useDesk } from "../useDesk";

const FIRST_NAMED = 24;
const NAMED_IN_A_GROUP = 4;

const text = words(
  {
    title: "Beklenenler",
    see: "Kimler bekleniyor?",
    secret: "Gece seçim yapanların adı rollerini ele verir; yüksek sesle söyleme.",
    more: (count: number) => `${count} isim daha`,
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
  const awaited = awaitedIn(view);
  if (!awaited.length) return null;

  const shown = awaited.slice(0, all ? undefined : FIRST_NAMED);
  const rest = awaited.length - shown.length;
  return (
    <section class="desk-card" aria-label={t.title}>
      <h2>{t.title}</h2>
      {secret ? (
        <>
          <Peek label={t.see}>
            <Names awaited={shown} />
            {rest > 0 && <p class="desk-hint">{t.more(rest)}</p>}
          </Peek>
          <p class="desk-hint">{t.secret}</p>
        </>
      ) : (
        <>
          <Names awaited={shown} />
          {rest > 0 && <Action label={t.more(rest)} onClick={() => setAll(true)} />}
        </>
      )}
    </section>
  );
}

interface Laggard extends Named {
  offline: boolean;
}

/** People one by one or, by tables, each group with the members that it lacks. */
function awaitedIn(view: View): Laggard[] {
  const offline = new Set(view.offline);
  const awaited = people(view).filter((member) => view.awaited?.[member.id]);
  if (!inGroups(view)) return awaited.map(({ id, name }) => ({ id, name, offline: offline.has(id) }));
  return seats(view).flatMap(({ id, name }) => {
    const late = awaited.filter((member) => member.seat === id);
    const who =
      late.length > NAMED_IN_A_GROUP ? counts().people(late.length) : late.map((one) => one.name).join(", ");
    return late.length
      ? [{ id, name: `${name}: ${who}`, offline: late.every((one) => offline.has(one.id)) }]
      : [];
  });
}

function Names({ awaited }: { awaited: Laggard[] }) {
  return (
    <ul class="desk-names">
      {awaited.map(({ id, name, offline }) => (
        <li key={id}>
          {name}
          {offline && <OfflineMark />}
        </li>
      ))}
    </ul>
  );
}
