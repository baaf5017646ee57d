import { CircleCheck, RefreshCw } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { randomId } from "../../../platform/net/storage";
import { Qr } from "../../../platform/ui/Qr";
import type { MemberRow } from "../../../protocol";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { hostPartIn } from "../hostPart";
import { DeskSheet } from "../overlays/DeskSheet";
import { type Desk, useDesk } from "../useDesk";

const OFFER_MS = 600_000;

const text = words(
  {
    title: (name: string) => `Yeni telefon: ${name}`,
    qr: "Telefon değiştirme QR kodu",
    how: "Yeni telefonla okutsun; yeri ve puanıyla kaldığı yerden devam eder, eski telefonu oyundan çıkar. Kod tek kullanımlık, 10 dakika geçerli.",
    careful: (name: string) => `Okutan kişi onun yerine geçer. Yalnızca ona göster: ${name}.`,
    expired: "Bu kodun süresi doldu.",
    again: "Yeni kod al",
    moved: (name: string) => `${name} artık yeni telefonda.`,
    done: "Tamam",
  },
  {
    title: (name) => `A new phone for ${name}`,
    qr: "QR code for changing phones",
    how: "They scan it with the new phone and carry on, seat and points intact. The old phone leaves the game. The code works once, for 10 minutes.",
    careful: (name) => `Whoever scans this takes the seat. Show it only to ${name}.`,
    expired: "This code has run out.",
    again: "Get a new code",
    moved: (name) => `${name} is on the new phone now.`,
    done: "Done",
  },
);

/** The code shows only once the room has stored it, so that no scan comes too early. */
export async function offerRescue(desk: Desk, { id }: MemberRow): Promise<void> {
  const secret = randomId(16);
  const before = desk.view.members?.[id] as MemberRow;
  const until = Date.now() + OFFER_MS;
  if (await desk.send({ type: "offer_rescue", member: id, secret }))
    desk.open(<RescueSheet key={secret} before={before} secret={secret} until={until} />);
}

function RescueSheet({ before, secret, until }: { before: MemberRow; secret: string; until: number }) {
  const t = text();
  const desk = useDesk();
  const member = desk.view.members?.[before.id] ?? before;
  const [expired, setExpired] = useState(false);
  const moved = member.phones_replaced !== before.phones_replaced;

  useEffect(() => {
    const timer = setInterval(() => setExpired(Date.now() >= until), 1000);
    return () => clearInterval(timer);
  }, [until]);

  const footer = moved ? (
    <Action kind="primary" label={t.done} onClick={() => desk.close()} />
  ) : (
    expired && (
      <Action kind="primary" icon={RefreshCw} label={t.again} onClick={() => offerRescue(desk, member)} />
    )
  );
  return (
    <DeskSheet title={t.title(member.name)} footer={footer}>
      {!moved && !expired && (
        <>
          <Warning>{(hostPartIn(desk.view).rescueWarning ?? t.careful)(member.name)}</Warning>
          <figure class="desk-qr">
            <Qr text={`${desk.room.join_url}#rescue=${secret}`} label={t.qr} />
          </figure>
        </>
      )}
      <p class={moved ? "desk-rescued" : "desk-hint"} role="status">
        {moved && <CircleCheck size={56} />}
        {moved ? t.moved(member.name) : expired ? t.expired : t.how}
      </p>
    </DeskSheet>
  );
}
