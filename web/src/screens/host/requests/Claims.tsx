import { Check, ChevronRight, UserCheck, X } from "lucide-preact";
import { refusalTexts } from "../../../platform/i18n/refusals";
import type { ClaimRow } from "../../../protocol";
import { Action } from "../controls/Action";
import { Warning } from "../controls/Warning";
import { t } from "../locales";
import { DeskSheet } from "../overlays/DeskSheet";
import { mayRescue } from "../roster";
import { useDesk } from "../useDesk";
import "./Claims.css";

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
          <span class="desk-grow">{t("claims.asks", { name: members?.[claim.member]?.name ?? "" })}</span>
          <ChevronRight size={20} />
        </button>
      ))}
    </>
  );
}

function ClaimSheet({ claim: { member, code } }: { claim: ClaimRow }) {
  const desk = useDesk();
  const { view } = desk;
  const { name = "", phoneless } = view.members?.[member] ?? {};
  const [stands, may] = [view.claims?.[member]?.code === code, mayRescue(view, member)];
  const answer = async (granted: boolean) => {
    const done = await desk.closeAfter(desk.send({ type: "answer_claim", member, code, granted }));
    if (done && granted) desk.notice.value = { text: t("claims.moved", { name }) };
  };
  const footer = stands && (
    <>
      <Action icon={X} label={t("claims.decline")} onClick={() => answer(false)} />
      <Action
        kind="primary"
        icon={Check}
        label={t("claims.grant")}
        disabled={!may}
        onClick={() => answer(true)}
      />
    </>
  );
  return (
    <DeskSheet title={t("claims.title", { name })} footer={footer}>
      <p class="desk-claim-code">{code}</p>
      <p>{!stands ? t("claims.gone") : may ? t("claims.check") : refusalTexts().host_is_playing}</p>
      {stands && !phoneless && !view.offline?.includes(member) && (
        <Warning grave>{t("claims.online", { name })}</Warning>
      )}
    </DeskSheet>
  );
}
