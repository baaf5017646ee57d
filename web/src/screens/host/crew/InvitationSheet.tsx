import { Ban, UserPlus } from "lucide-preact";
import { Vignette } from "../../../platform/art/Vignette";
import { words } from "../../../platform/i18n/language";
import { clockText } from "../../../platform/ui/countdown";
import type { CrewInvitation } from "../../../protocol";
import { Handout } from "../account/Handout";
import { useRequest } from "../account/useRequest";
import { Action } from "../controls/Action";
import { DeskSheet } from "../overlays/DeskSheet";
import { useDesk } from "../useDesk";
import { type InvitedDuty, withdrawInvitation } from "./api";
import { dutyTexts } from "./duties";
import { useProgress } from "./useProgress";

const text = words(
  {
    waiting: "Yalnızca davet ettiğin kişiye göster: ilk kullanan ekibe girer.",
    claimed: (name: string) => `${name} daveti açtı, ekibe katılıyor…`,
    enlisted: (name: string) => `${name} ekibe katıldı.`,
    lapsed: "Bu davetin süresi doldu.",
    left: "Kalan süre",
    qr: "Ekip davetinin QR kodu",
    link: "Ekip daveti",
    message: "Bu akşam oyunu birlikte yürütelim. On dakika içinde buradan ekibe katıl:",
    withdraw: "Daveti geri çek",
    another: "Yeni davet",
    done: "Tamam",
  },
  {
    waiting: "Show it only to the person you are inviting: the first to use it gets in.",
    claimed: (name) => `${name} has opened it, and is joining…`,
    enlisted: (name) => `${name} has joined the crew.`,
    lapsed: "This invitation has expired.",
    left: "Time left",
    qr: "QR code of the crew invitation",
    link: "Crew invitation",
    message: "Help me run tonight's game. Join the crew here within ten minutes:",
    withdraw: "Withdraw the invitation",
    another: "New invitation",
    done: "Done",
  },
);

interface Props {
  invitation: CrewInvitation;
  duty: InvitedDuty;
  onAnother(): void;
}

export function InvitationSheet({ invitation, duty, onAnother }: Props) {
  const t = text();
  const desk = useDesk();
  const request = useRequest();
  const progress = useProgress(invitation.id);
  const live = progress === "lapsed" ? null : progress;
  const over = progress === "lapsed" || live?.enlisted;
  const taken = live?.taker && t[live.enlisted ? "enlisted" : "claimed"](live.taker);
  const seconds = live && Math.max(0, Math.floor((live.expires - desk.link.now()) / 1000));

  const withdraw = () => request.run(withdrawInvitation(invitation.id), () => desk.close());
  const footer = over && (
    <>
      <Action icon={UserPlus} label={t.another} onClick={onAnother} />
      <Action kind="primary" label={t.done} onClick={() => desk.close()} />
    </>
  );

  return (
    <DeskSheet title={dutyTexts()[duty].name} footer={footer}>
      <div class={over ? "crew-news over" : "crew-news"} role="status">
        {over && <Vignette motif={taken ? "lantern" : "moon"} />}
        <p>{taken || (over ? t.lapsed : t.waiting)}</p>
      </div>
      {!over && (
        <>
          {!taken && <Handout url={invitation.url} qr={t.qr} link={t.link} message={t.message} />}
          <p class="crew-time desk-hint">
            {t.left}: {seconds === null ? "…" : clockText(seconds)}
          </p>
          {request.refusal}
          <Action kind="quiet" icon={Ban} label={t.withdraw} onClick={withdraw} />
        </>
      )}
    </DeskSheet>
  );
}
