import { Check, ChevronRight, UserCheck, X } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import type { ClaimRow } from "../../../protocol";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { DeskSheet } from "../overlays/DeskSheet";
import { mayRescue } from "../roster";
import { useDesk } from "../useDesk";

const text = words(
  {
    asks: (name: string) => `${name} yeni bir telefondan yerini istiyor`,
    title: (name: string) => `${name}: gerçekten o mu?`,
    check:
      "Yanına git ve telefonunda bu sayının yazdığını gör. Onaylarsan yeri, rolü ve puanı o telefona geçer.",
    online: (name: string) => `${name} eski telefonundan hâlâ bağlı. İsteyen başka biri olabilir.`,
    gone: "Bu istek artık geçerli değil.",
    grant: "Evet, o",
    decline: "Hayır",
    moved: (name: string) => `${name} artık yeni telefonda.`,
  },
  {
    asks: (name) => `${name} asks for their place on a new phone`,
    title: (name) => `Is this ${name}?`,
    check:
      "Go to them, and see that their phone shows this number. If you agree, that phone gets their place, role and points.",
    online: (name) => `${name} is still online on the old phone. This may be someone else.`,
    gone: "This request no longer stands.",
    grant: "Yes, it is",
    decline: "No",
    moved: (name) => `${name} is on the new phone now.`,
  },
);

export function Claims() {
  const desk = useDesk();
  const { claims = {}, members } = desk.view;
  return (
    <>
      {Object.values(claims).map((claim) => (
        <button
          key={claim.member}
          type="button"
          class="desk-row desk-pending desk-wide"
          onClick={() => desk.open(<ClaimSheet claim={claim} />)}
        >
          <UserCheck size={20} />
          <span class="desk-grow">{text().asks(members?.[claim.member]?.name ?? "")}</span>
          <ChevronRight size={20} />
        </button>
      ))}
    </>
  );
}

function ClaimSheet({ claim: { member, code } }: { claim: ClaimRow }) {
  const t = text();
  const desk = useDesk();
  const { view } = desk;
  const { name = "", phoneless } = view.members?.[member] ?? {};
  const [stands, may] = [view.claims?.[member]?.code === code, mayRescue(view, member)];
  const answer = async (granted: boolean) => {
    const done = await desk.closeAfter(desk.send({ type: "answer_claim", member, code, granted }));
    if (done && granted) desk.notice.value = { text: t.moved(name) };
  };
  const footer = stands && (
    <>
      <Action icon={X} label={t.decline} onClick={() => answer(false)} />
      <Action kind="primary" icon={Check} label={t.grant} disabled={!may} onClick={() => answer(true)} />
    </>
  );
  return (
    <DeskSheet title={t.title(name)} footer={footer}>
      <p class="desk-claim-code">{code}</p>
      <p>{!stands ? t.gone : may ? t.check : refusalTexts().host_is_playing}</p>
      {stands && !phoneless && !view.offline?.includes(member) && <Warning grave>{t.online(name)}</Warning>}
    </DeskSheet>
  );
}
