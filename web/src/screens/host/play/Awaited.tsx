import { Hand } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { inGroups } from "../../../platform/net/reading";
import type { AnyView } from "../../../platform/net/view";
import type { Named } from "../../../protocol";
import { Action } from "../controls/Action";
import { counts } from "../lobby/headcount";
import { OtherName } from "../names/OtherName";
import { Peek } from "../overlays/Peek";
import { OfflineMark } from "../people/OfflineMark";
import { isAwaited, mayActFor, people, seats } from "../roster";
import { ActForSheet } from "../seats/ActForSheet";
import { useDesk } from "../useDesk";

const FIRST_NAMED = 24;
const NAMED_IN_A_GROUP = 4;

const text = words(
  {
    title: "Beklenenler",
    see: "Kimler henüz seçmedi?",
    more: (count: number) => `${count} isim daha`,
    tap: "Onun yerine oynamak için isme dokun.",
    act: "Birinin yerine seç",
  },
  {
    title: "Waiting for",
    see: "Who has yet to choose?",
    more: (count) => `${count} more`,
    tap: "Tap a name to act for them.",
    act: "Choose for someone",
  },
);

/** Who has yet to act, by name. A `secret` says why the names are covered. */
export function Awaited({ secret }: { secret?: string | false }) {
  const t = text();
  const desk = useDesk();
  const [all, setAll] = useState(false);
  const awaited = awaitedIn(desk.view);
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
          <p class="desk-hint">{secret}</p>
          <Action icon={Hand} label={t.act} onClick={() => desk.open(<ActForSheet />)} />
        </>
      ) : (
        <>
          <Names awaited={shown} tappable />
          {rest > 0 && <Action label={t.more(rest)} onClick={() => setAll(true)} />}
          {awaited.some(({ helpable }) => helpable.length > 0) && <p class="desk-hint">{t.tap}</p>}
        </>
      )}
    </section>
  );
}

interface AwaitedRow extends Named {
  offline: boolean;
  /** The members for whom this desk may act. */
  helpable: string[];
}

/** People one by one or, by tables, each group with the members that it lacks. */
function awaitedIn(view: AnyView): AwaitedRow[] {
  const offline = new Set(view.offline);
  const awaited = people(view).filter((member) => isAwaited(view, member.id));
  const rowOf = (id: string, name: string, late: Named[]) => ({
    id,
    name,
    offline: late.every((one) => offline.has(one.id)),
    helpable: late.map((one) => one.id).filter((one) => mayActFor(view, one)),
  });
  if (!inGroups(view)) return awaited.map((member) => rowOf(member.id, member.name, [member]));
  return seats(view).flatMap(({ id, name }) => {
    const late = awaited.filter((member) => member.seat === id);
    const who =
      late.length > NAMED_IN_A_GROUP ? counts().people(late.length) : late.map((one) => one.name).join(", ");
    return late.length ? [rowOf(id, `${name}: ${who}`, late)] : [];
  });
}

function Names({ awaited, tappable }: { awaited: AwaitedRow[]; tappable?: boolean }) {
  const desk = useDesk();
  const help = ({ id, helpable: [first, second] }: AwaitedRow) =>
    first && !second ? desk.actFor(first) : desk.open(<ActForSheet group={id} />);
  return (
    <ul class="desk-names">
      {awaited.map((one) => {
        const name = (
          <>
            {one.name}
            <OtherName of={one} />
            {one.offline && <OfflineMark />}
          </>
        );
        return (
          <li key={one.id}>
            {tappable && one.helpable.length > 0 ? (
              <button type="button" onClick={() => help(one)}>
                {name}
              </button>
            ) : (
              <p>{name}</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
