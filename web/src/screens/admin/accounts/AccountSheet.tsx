import { Ban, KeyRound, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { Sheet } from "../../../platform/ui/Sheet";
import type { AccountChange, AccountRow } from "../../../protocol";
import { day } from "../../host/account/dates";
import { useRequest } from "../../host/account/useRequest";
import { Action } from "../../host/controls/Action";
import { Choice } from "../../host/controls/Choice";
import { changeAccount } from "./api";
import { ResetLinkSheet } from "./ResetLinkSheet";
import { StandingBadges, standingTexts } from "./standings";

const text = words(
  {
    registered: "Kayıt",
    inviter: "Davet eden",
    own: "Kendi hesabını ancak başka bir yönetici değiştirebilir.",
    standing: "Yetkisi",
    save: "Yetkiyi değiştir",
    reset: "Parolasını sıfırla",
    enable: "Hesabı yeniden aç",
    disable: "Hesabı kapat",
    sure: (name: string) => `${name} hesabı kapatılsın mı?`,
    effect:
      "Oturumları ve açık masaları hemen kapanır, kullanılmamış davetleri geçersiz olur. Odaları silinmez; hesabı sonra yeniden açabilirsin.",
    cancel: "Vazgeç",
  },
  {
    registered: "Registered",
    inviter: "Invited by",
    own: "Only another admin can change your own account.",
    standing: "Access level",
    save: "Change the access level",
    reset: "Reset their password",
    enable: "Enable the account",
    disable: "Disable the account",
    sure: (name) => `Disable ${name}?`,
    effect:
      "Their sessions and open desks end at once, and their unused invitations stop working. Their rooms are not erased, and you can enable the account again.",
    cancel: "Cancel",
  },
);

interface Props {
  account: AccountRow;
  own: boolean;
  onChanged(): void;
  onClose(): void;
}

export function AccountSheet({ account, own, onChanged, onClose }: Props) {
  const t = text();
  const [standing, setStanding] = useState(account.standing);
  const [asking, setAsking] = useState(false);
  const [resetting, setResetting] = useState(false);
  const request = useRequest();
  const fixed = account.founder ? refusalTexts().founder_stays : own && t.own;

  const change = (wanted: Partial<AccountChange>) =>
    request.run(changeAccount(account.id, wanted), () => {
      onChanged();
      onClose();
    });

  if (asking) {
    const answers = (
      <>
        <Action label={t.cancel} onClick={() => setAsking(false)} />
        <Action kind="danger" label={t.disable} onClick={() => change({ disabled: true })} />
      </>
    );
    return (
      <Sheet key="asking" title={t.sure(account.name)} onClose={() => setAsking(false)} footer={answers}>
        <p>{t.effect}</p>
        {request.refusal}
      </Sheet>
    );
  }
  const save = !fixed && (
    <Action
      kind="primary"
      label={t.save}
      disabled={standing === account.standing}
      onClick={() => change({ standing })}
    />
  );
  return (
    <Sheet title={account.name} onClose={onClose} footer={save}>
      <div class="desk-stack">
        <p class="desk-entry">
          <StandingBadges account={account} />
          <span class="desk-hint">
            {account.registered_at && `${t.registered}: ${day(account.registered_at)}`}
          </span>
          <span class="desk-hint">{account.invited_by && `${t.inviter}: ${account.invited_by}`}</span>
        </p>
        {request.refusal}
        {fixed ? (
          <p>{fixed}</p>
        ) : (
          <>
            <Choice legend={t.standing} options={standingTexts()} value={standing} onChange={setStanding} />
            {account.disabled ? (
              <Action icon={Undo2} label={t.enable} onClick={() => change({ disabled: false })} />
            ) : (
              <>
                <Action icon={KeyRound} label={t.reset} onClick={() => setResetting(true)} />
                <Action icon={Ban} label={t.disable} onClick={() => setAsking(true)} />
              </>
            )}
          </>
        )}
      </div>
      {resetting && <ResetLinkSheet account={account} onClose={() => setResetting(false)} />}
    </Sheet>
  );
}
