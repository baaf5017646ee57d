import { Ban, KeyRound, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { Sheet } from "../../../platform/ui/Sheet";
import type { AccountChange, AccountRow } from "../../../protocol";
import { day } from "../../host/account/dates";
import { useRequest } from "../../host/account/useRequest";
import { Action } from "../../host/controls/Action";
import { Choice } from "../../host/controls/Choice";
import { t } from "../locales";
import { changeAccount } from "./api";
import { ResetLinkSheet } from "./ResetLinkSheet";
import { StandingBadges } from "./standings";

interface Props {
  account: AccountRow;
  own: boolean;
  onChanged(): void;
  onClose(): void;
}

export function AccountSheet({ account, own, onChanged, onClose }: Props) {
  const [standing, setStanding] = useState(account.standing);
  const [asking, setAsking] = useState(false);
  const [resetting, setResetting] = useState(false);
  const request = useRequest();
  const fixed = account.founder ? refusalTexts().founder_stays : own && t("accountSheet.own");

  const change = (wanted: Partial<AccountChange>) =>
    request.run(changeAccount(account.id, wanted), () => {
      onChanged();
      onClose();
    });

  if (asking) {
    const answers = (
      <>
        <Action label={t("accountSheet.cancel")} onClick={() => setAsking(false)} />
        <Action kind="danger" label={t("accountSheet.disable")} onClick={() => change({ disabled: true })} />
      </>
    );
    return (
      <Sheet
        key="asking"
        title={t("accountSheet.sure", { name: account.name })}
        onClose={() => setAsking(false)}
        footer={answers}
      >
        <p>{t("accountSheet.effect")}</p>
        {request.refusal}
      </Sheet>
    );
  }
  const save = !fixed && (
    <Action
      kind="primary"
      label={t("accountSheet.save")}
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
            {account.registered_at && `${t("accountSheet.registered")}: ${day(account.registered_at)}`}
          </span>
          <span class="desk-hint">
            {account.invited_by && `${t("accountSheet.inviter")}: ${account.invited_by}`}
          </span>
        </p>
        {request.refusal}
        {fixed ? (
          <p>{fixed}</p>
        ) : (
          <>
            <Choice
              legend={t("accountSheet.standing")}
              options={{
                player: [t("standing.player.name"), t("standing.player.meaning")],
                crew: [t("standing.crew.name"), t("standing.crew.meaning")],
                host: [t("standing.host.name"), t("standing.host.meaning")],
                admin: [t("standing.admin.name"), t("standing.admin.meaning")],
              }}
              value={standing}
              onChange={setStanding}
            />
            {account.disabled ? (
              <Action
                icon={Undo2}
                label={t("accountSheet.enable")}
                onClick={() => change({ disabled: false })}
              />
            ) : (
              <>
                <Action icon={KeyRound} label={t("accountSheet.reset")} onClick={() => setResetting(true)} />
                <Action icon={Ban} label={t("accountSheet.disable")} onClick={() => setAsking(true)} />
              </>
            )}
          </>
        )}
      </div>
      {resetting && <ResetLinkSheet account={account} onClose={() => setResetting(false)} />}
    </Sheet>
  );
}
