import { ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { refresh, useApi } from "../../../platform/net/query";
import { SearchList } from "../../../platform/ui/SearchList";
import type { Host } from "../../../protocol";
import { InviteHost } from "../../host/account/InviteHost";
import { t } from "../locales";
import { AccountSheet } from "./AccountSheet";
import { listAccounts } from "./api";
import { StandingBadges } from "./standings";
import "./Accounts.css";

const reload = () => refresh("accounts");

export function Accounts({ admin }: { admin: Host }) {
  const list = useApi(["accounts", "all"], listAccounts).data;
  const [chosen, choose] = useState<string | null>(null);

  if (!list) return null;
  if (list.refusal) {
    return (
      <p class="refusal" role="alert">
        {refusalTexts()[list.refusal]}
      </p>
    );
  }
  const open = list.value.find((account) => account.id === chosen);
  const count = t("accounts.count", { accounts: list.value.length });
  return (
    <div class="admin-accounts">
      <InviteHost />
      <section class="desk-card">
        <h2>{count}</h2>
        <SearchList items={list.value} label={count}>
          {(account) => (
            <button type="button" class="search-row" onClick={() => choose(account.id)}>
              <span class="desk-entry">
                <strong class={account.disabled ? "muted" : undefined}>
                  {account.name}{" "}
                  {account.name === admin.name && <small class="muted">{t("accounts.you")}</small>}
                </strong>
                <StandingBadges account={account} />
              </span>
              <ChevronRight />
            </button>
          )}
        </SearchList>
        <p class="desk-hint">{t("accounts.lasting")}</p>
      </section>
      {open && (
        <AccountSheet
          account={open}
          own={open.name === admin.name}
          onChanged={reload}
          onClose={() => choose(null)}
        />
      )}
    </div>
  );
}
