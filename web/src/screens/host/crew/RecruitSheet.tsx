import { QrCode } from "lucide-preact";
import { useState } from "preact/hooks";
import { useRequest } from "../account/useRequest";
import { Action } from "../controls/Action";
import { Choice } from "../controls/Choice";
import { t } from "../locales";
import { DeskSheet } from "../overlays/DeskSheet";
import { useDesk } from "../useDesk";
import { type InvitedDuty, inviteCrew } from "./api";
import { Powers } from "./duties";
import { InvitationSheet } from "./InvitationSheet";

/** Asks for the duty, and then makes the invitation. */
export function RecruitSheet() {
  const desk = useDesk();
  const [duty, setDuty] = useState<InvitedDuty>("helper");
  const request = useRequest();

  const invite = () =>
    request.run(inviteCrew(desk.room.id, duty), (invitation) =>
      desk.open(
        <InvitationSheet invitation={invitation} duty={duty} onAnother={() => desk.open(<RecruitSheet />)} />,
      ),
    );

  return (
    <DeskSheet
      title={t("recruitSheet.title")}
      footer={<Action kind="primary" icon={QrCode} label={t("recruitSheet.show")} onClick={invite} />}
    >
      {request.refusal}
      <Choice
        legend={t("recruitSheet.duty")}
        options={{ helper: [t("duty.helper.name")], cohost: [t("duty.cohost.name")] }}
        value={duty}
        onChange={setDuty}
      />
      <Powers duty={duty} />
    </DeskSheet>
  );
}
