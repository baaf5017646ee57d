import { ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../../platform/constants";
import { SearchField } from "../../../platform/ui/SearchList";
import type { SiteInfo, UserList } from "../../../protocol";
import { InviteHost } from "../../host/account/InviteHost";
import { Answer } from "../../site/Answer";
import { usePages } from "../../site/usePages";
import { t } from "../locales";
import { AccountSheet } from "./AccountSheet";
import { StandingBadges } from "./standings";
import "./Accounts.css";

export function Accounts({ site }: { site: SiteInfo }) {
  const [typed, setTyped] = useState("");
  const { list, pager } = usePages<UserList>("accounts", "site/admin/users", {
    q: typed.trim().slice(0, MAX_NAME_LENGTH),
  });
  const [chosen, choose] = useState<string | null>(null);
  const open = list.data?.value?.users.find(({ id }) => id === chosen);
  return (
    <Answer to={list}>
      {({ users, total }) => (
        <div class="admin-accounts">
          <InviteHost />
          <section class="desk-card">
            <h2>{t("accounts.count", { accounts: total })}</h2>
            <div class="search-list">
              <SearchField label={t("accounts.search")} value={typed} onChange={setTyped} />
              <ul aria-label={t("adminApp.accounts")}>
                {users.map((account) => (
                  <li key={account.id}>
                    <button type="button" class="search-row" onClick={() => choose(account.id)}>
                      <span class="desk-entry">
                        <strong class={account.disabled ? "muted" : undefined}>
                          {account.name}{" "}
                          {account.id === site.me?.id && <small class="muted">{t("accounts.you")}</small>}
                        </strong>
                        <StandingBadges account={account} />
                      </span>
                      <ChevronRight />
                    </button>
                  </li>
                ))}
              </ul>
              <div role="status">{users.length === 0 && <p class="search-none">{t("accounts.none")}</p>}</div>
            </div>
            {pager}
            <p class="desk-hint">{t("accounts.lasting")}</p>
          </section>
          {open && <AccountSheet account={open} own={open.id === site.me?.id} onClose={() => choose(null)} />}
        </div>
      )}
    </Answer>
  );
}
