import { Ban, KeyRound, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { refusalTexts } from "../../../platform/i18n/refusals";
import type { Result } from "../../../platform/net/api";
import { refresh } from "../../../platform/net/query";
import { Sheet } from "../../../platform/ui/Sheet";
import type { MemberChange, UserRow } from "../../../protocol";
import { day, dayAndTime } from "../../host/account/dates";
import { useRequest } from "../../host/account/useRequest";
import { Action } from "../../host/controls/Action";
import { Choice } from "../../host/controls/Choice";
import { Toggle } from "../../host/controls/Toggle";
import { Ask } from "../../site/Ask";
import { changeMember } from "../../site/api";
import { reaches, tierName } from "../../site/tiers";
import { t } from "../locales";
import { changeAccount, setAdmin } from "./api";
import { ResetLinkSheet } from "./ResetLinkSheet";
import { StandingBadges } from "./standings";
import { TokenGrant } from "./TokenGrant";

const reload = () => refresh("accounts");

/** Each control takes effect at once, except those that give or take all power. */
export function AccountSheet({ account, own, onClose }: { account: UserRow; own: boolean; onClose(): void }) {
  const { id, name, standing, tier, registered_at: registered, signed_in_at: seen } = account;
  const [above, setAbove] = useState<"disable" | "reset" | "promote" | null>(null);
  const request = useRequest();
  const fixed = account.founder ? refusalTexts().founder_stays : own && t("accountSheet.own");
  const apply = (asked: Promise<Result<unknown>>) => request.run(asked, reload);
  const change = (wanted: Partial<MemberChange>) => apply(changeMember(id, wanted));
  const meaning = (of: typeof standing) => [t(`standing.${of}.name`), t(`standing.${of}.meaning`)];

  return (
    <Sheet title={name} onClose={onClose} footer={request.refusal}>
      <div class="desk-stack">
        <p class="desk-entry">
          <StandingBadges account={account} />
        </p>
        <ul class="desk-hint">
          {registered && <li>{`${t("accountSheet.registered")}: ${day(registered)}`}</li>}
          {account.invited_by && <li>{`${t("accountSheet.inviter")}: ${account.invited_by}`}</li>}
          {seen && <li>{`${t("accountSheet.seen")}: ${dayAndTime(seen)}`}</li>}
          {tier && <li>{`${t("accountSheet.posts")}: ${account.posts}`}</li>}
        </ul>
        {tier && (
          <>
            <Toggle
              label={tierName("master")}
              on={reaches(tier, "master")}
              onChange={(on) => change({ tier: on ? "master" : "member" })}
            />
            <Toggle
              label={tierName("king")}
              hint={t("accountSheet.master")}
              on={tier === "king"}
              onChange={(on) => change({ tier: on ? "king" : "master" })}
            />
            <Toggle
              label={t("accountSheet.mute")}
              on={account.muted}
              onChange={(muted) => change({ muted })}
            />
          </>
        )}
        <TokenGrant account={account} onGranted={reload} />
        {fixed ? (
          <p>{fixed}</p>
        ) : (
          <>
            <Toggle
              label={t("standing.admin.name")}
              hint={t("standing.admin.meaning")}
              on={standing === "admin"}
              onChange={(on) => (on ? setAbove("promote") : apply(setAdmin(id, false)))}
            />
            {standing !== "admin" && (
              <Choice
                legend={t("accountSheet.standing")}
                options={{ player: meaning("player"), crew: meaning("crew"), host: meaning("host") }}
                value={standing}
                onChange={(standing) => apply(changeAccount(id, { standing }))}
              />
            )}
            {account.disabled ? (
              <Action
                icon={Undo2}
                label={t("accountSheet.enable")}
                onClick={() => apply(changeAccount(id, { disabled: false }))}
              />
            ) : (
              <>
                <Action icon={KeyRound} label={t("accountSheet.reset")} onClick={() => setAbove("reset")} />
                <Action icon={Ban} label={t("accountSheet.disable")} onClick={() => setAbove("disable")} />
              </>
            )}
          </>
        )}
      </div>
      {above === "reset" && <ResetLinkSheet account={account} onClose={() => setAbove(null)} />}
      {above === "promote" && (
        <Ask
          title={t("accountSheet.promoteSure", { name })}
          verb={t("accountSheet.promote")}
          send={() => setAdmin(id, true)}
          onDone={reload}
          onClose={() => setAbove(null)}
        >
          <p>{t("standing.admin.meaning")}</p>
        </Ask>
      )}
      {above === "disable" && (
        <Ask
          danger
          title={t("accountSheet.sure", { name })}
          verb={t("accountSheet.disable")}
          send={() => changeAccount(id, { disabled: true })}
          onDone={reload}
          onClose={() => setAbove(null)}
        >
          <p>{t("accountSheet.effect")}</p>
        </Ask>
      )}
    </Sheet>
  );
}
