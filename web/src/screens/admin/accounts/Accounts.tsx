import { ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { SearchList } from "../../../platform/ui/SearchList";
import type { Host } from "../../../protocol";
import { InviteHost } from "../../host/account/InviteHost";
import { useList } from "../../host/account/useList";
import { AccountSheet } from "./AccountSheet";
import { listAccounts } from "./api";
import { StandingBadges } from "./standings";

const text = words(
  {
    count: (accounts: number) => `${accounts} hesap`,
    you: "(sen)",
    lasting: "Hesaplar zamanla silinmez. Artık gelmeyen birinin hesabını kapatabilirsin.",
  },
  {
    count: (accounts) => (accounts === 1 ? "1 account" : `${accounts} accounts`),
    you: "(you)",
    lasting: "Accounts are never erased by age. You can disable one whose holder has moved on.",
  },
);

export function Accounts({ admin }: { admin: Host }) {
  const t = text();
  const [list, reload] = useList(listAccounts);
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
  const count = t.count(list.value.length);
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
                  {account.name} {account.name === admin.name && <small class="muted">{t.you}</small>}
                </strong>
                <StandingBadges account={account} />
              </span>
              <ChevronRight />
            </button>
          )}
        </SearchList>
        <p class="desk-hint">{t.lasting}</p>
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
