import { Ban, UserPlus } from "lucide-preact";
import { Vignette } from "../../../platform/art/Vignette";
import { clockText } from "../../../platform/ui/countdown";
import type { CrewInvitation } from "../../../protocol";
import { Handout } from "../account/Handout";
import { useRequest } from "../account/useRequest";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { DeskSheet } from "../overlays/DeskSheet";
import { useDesk } from "../useDesk";
import { type InvitedDuty, withdrawInvitation } from "./api";
import { useProgress } from "./useProgress";
import "./InvitationSheet.css";

interface Props {
  invitation: CrewInvitation;
  duty: InvitedDuty;
  onAnother(): void;
}

export function InvitationSheet({ invitation, duty, onAnother }: Props) {
  const desk = useDesk();
  const request = useRequest();
  const progress = useProgress(invitation.id);
  const live = progress === "lapsed" ? null : progress;
  const over = progress === "lapsed" || live?.enlisted;
  const taken =
    live?.taker && t(`invitationSheet.${live.enlisted ? "enlisted" : "claimed"}`, { name: live.taker });
  const seconds = live && Math.max(0, Math.floor((live.expires - desk.link.now()) / 1000));

  const withdraw = () => request.run(withdrawInvitation(invitation.id), () => desk.close());
  const footer = over && (
    <>
      <Action icon={UserPlus} label={t("invitationSheet.another")} onClick={onAnother} />
      <Action kind="primary" label={t("invitationSheet.done")} onClick={() => desk.close()} />
    </>
  );

  return (
    <DeskSheet title={t(`duty.${duty}.name`)} footer={footer}>
      <div class={over ? "crew-news over" : "crew-news"} role="status">
        {over && <Vignette motif={taken ? "lantern" : "moon"} />}
        <p>{taken || (over ? t("invitationSheet.lapsed") : t("invitationSheet.waiting"))}</p>
      </div>
      {!over && (
        <>
          {!taken && (
            <Handout
              url={invitation.url}
              qr={t("invitationSheet.qr")}
              link={t("invitationSheet.link")}
              message={t("invitationSheet.message")}
            />
          )}
          <p class="crew-time desk-hint">
            {t("invitationSheet.left")}: {seconds === null ? "…" : clockText(seconds)}
          </p>
          {request.refusal}
          <Action kind="quiet" icon={Ban} label={t("invitationSheet.withdraw")} onClick={withdraw} />
        </>
      )}
    </DeskSheet>
  );
}
