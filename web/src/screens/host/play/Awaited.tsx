import { Hand } from "lucide-preact";
import { useState } from "preact/hooks";
import { inGroups } from "../../../platform/net/reading";
import type { AnyView } from "../../../platform/net/view";
import type { Named } from "../../../protocol";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { OtherName } from "../names/OtherName";
import { Peek } from "../overlays/Peek";
import { OfflineMark } from "../people/OfflineMark";
import { isAwaited, mayActFor, people, seats } from "../roster";
import { ActForSheet } from "../seats/ActForSheet";
import { useDesk } from "../useDesk";
import "./Awaited.css";

const FIRST_NAMED = 24;
const NAMED_IN_A_GROUP = 4;

/** Who has yet to act, by name. A `secret` says why the names are covered. */
export function Awaited({ secret }: { secret?: string | false }) {
  const desk = useDesk();
  const [all, setAll] = useState(false);
  const awaited = awaitedIn(desk.view);
  if (!awaited.length) return null;

  const shown = awaited.slice(0, all ? undefined : FIRST_NAMED);
  const rest = awaited.length - shown.length;
  return (
    <section class="desk-card" aria-label={t("awaited.title")}>
      <h2>{t("awaited.title")}</h2>
      {secret ? (
        <>
          <Peek label={t("awaited.see")}>
            <Names awaited={shown} />
            {rest > 0 && <p class="desk-hint">{t("awaited.more", { count: rest })}</p>}
          </Peek>
          <p class="desk-hint">{secret}</p>
          <Action icon={Hand} label={t("awaited.act")} onClick={() => desk.open(<ActForSheet />)} />
        </>
      ) : (
        <>
          <Names awaited={shown} tappable />
          {rest > 0 && <Action label={t("awaited.more", { count: rest })} onClick={() => setAll(true)} />}
          {awaited.some(({ helpable }) => helpable.length > 0) && <p class="desk-hint">{t("awaited.tap")}</p>}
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
      late.length > NAMED_IN_A_GROUP
        ? t("counts.people", { count: late.length })
        : late.map((one) => one.name).join(", ");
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
