import { QrCode } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { useRequest } from "../account/useRequest";
import { Action } from "../controls/Action";
import { Choice } from "../controls/Choice";
import { DeskSheet } from "../overlays/DeskSheet";
import { useDesk } from "../useDesk";
import { type InvitedDuty, inviteCrew } from "./api";
import { dutyTexts, Powers } from "./duties";
import { InvitationSheet } from "./InvitationSheet";

const text = words(
  { title: "Ekibe davet et", duty: "Görevi", show: "QR kodu göster" },
  { title: "Invite to the crew", duty: "Their duty", show: "Show the QR code" },
);

/** Asks for the duty, and then makes the invitation. */
export function RecruitSheet() {
  const t = text();
  const desk = useDesk();
  const [duty, setDuty] = useState<InvitedDuty>("helper");
  const request = useRequest();
  const { helper, cohost } = dutyTexts();

  const invite = () =>
    request.run(inviteCrew(desk.room.id, duty), (invitation) =>
      desk.open(
        <InvitationSheet invitation={invitation} duty={duty} onAnother={() => desk.open(<RecruitSheet />)} />,
      ),
    );

  return (
    <DeskSheet
      title={t.title}
      footer={<Action kind="primary" icon={QrCode} label={t.show} onClick={invite} />}
    >
      {request.refusal}
      <Choice
        legend={t.duty}
        options={{ helper: [helper.name], cohost: [cohost.name] }}
        value={duty}
        onChange={setDuty}
      />
      <Powers duty={duty} />
    </DeskSheet>
  );
}
