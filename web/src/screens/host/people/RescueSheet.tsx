import { CircleCheck, RefreshCw } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { OFFER_LIFE_MS } from "../../../platform/constants";
import { randomId } from "../../../platform/net/storage";
import { Qr } from "../../../platform/ui/Qr";
import type { MemberRow } from "../../../protocol";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { hostPartIn } from "../hostPart";
import { t } from "../locales";
import { DeskSheet } from "../overlays/DeskSheet";
import { type Desk, useDesk } from "../useDesk";
import "./RescueSheet.css";

/** The code shows only once the room has stored it, so that no scan comes too early. */
export async function offerRescue(desk: Desk, { id }: MemberRow): Promise<void> {
  const secret = randomId(16);
  const before = desk.view.members?.[id] as MemberRow;
  const until = Date.now() + OFFER_LIFE_MS;
  if (await desk.send({ type: "offer_rescue", member: id, secret }))
    desk.open(<RescueSheet key={secret} before={before} secret={secret} until={until} />);
}

function RescueSheet({ before, secret, until }: { before: MemberRow; secret: string; until: number }) {
  const desk = useDesk();
  const member = desk.view.members?.[before.id] ?? before;
  const [expired, setExpired] = useState(false);
  const moved = member.phones_replaced !== before.phones_replaced;

  useEffect(() => {
    const timer = setInterval(() => setExpired(Date.now() >= until), 1000);
    return () => clearInterval(timer);
  }, [until]);

  const footer = moved ? (
    <Action kind="primary" label={t("rescueSheet.done")} onClick={() => desk.close()} />
  ) : (
    expired && (
      <Action
        kind="primary"
        icon={RefreshCw}
        label={t("rescueSheet.again")}
        onClick={() => offerRescue(desk, member)}
      />
    )
  );
  return (
    <DeskSheet title={t("rescueSheet.title", { name: member.name })} footer={footer}>
      {!moved && !expired && (
        <>
          <Warning>
            {hostPartIn(desk.view).rescueWarning?.(member.name) ??
              t("rescueSheet.careful", { name: member.name })}
          </Warning>
          <figure class="desk-qr">
            <Qr text={`${desk.room.join_url}#rescue=${secret}`} label={t("rescueSheet.qr")} />
          </figure>
        </>
      )}
      <p class={moved ? "desk-rescued" : "desk-hint"} role="status">
        {moved && <CircleCheck size={56} />}
        {moved
          ? t("rescueSheet.moved", { name: member.name })
          : expired
            ? t("rescueSheet.expired")
            : t("rescueSheet.how")}
      </p>
    </DeskSheet>
  );
}
