import { LogOut, ShieldCheck, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { signOut } from "../../../../platform/net/api";
import { refresh, refreshAll } from "../../../../platform/net/query";
import type { Membership, SiteInfo } from "../../../../protocol";
import { ChangePassword } from "../../../../screens/host/account/ChangePassword";
import { day } from "../../../../screens/host/account/dates";
import { PasswordField } from "../../../../screens/host/account/PasswordField";
import { useRequest } from "../../../../screens/host/account/useRequest";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { Ask } from "../../../../screens/site/Ask";
import { tierName } from "../../../../screens/site/tiers";
import { Page } from "../../menus/parts/Page";
import { addressOf, replaceWith } from "../../menus/places";
import { deleteAccount, setAvatar } from "../api";
import { t } from "../locales";
import { Avatar } from "../parts/Avatar";
import { Badge } from "../parts/Badge";
import { Tokens } from "../scores/Tokens";
import { AvatarPicker } from "./AvatarPicker";
import { EntryForm } from "./Entry";
import "./Account.css";

function leave(): void {
  refreshAll();
  replaceWith("home");
}

export function Account({ site }: { site: SiteInfo }) {
  return (
    <Page title={t("account.title")}>
      <div class="site-column">
        {site.me ? (
          <SignedIn site={site} me={site.me} />
        ) : (
          <div class="site-panel menus-board">
            <EntryForm site={site} first="signIn" />
          </div>
        )}
      </div>
    </Page>
  );
}

function SignedIn({ site, me }: { site: SiteInfo; me: Membership }) {
  const [sheet, setSheet] = useState<"avatar" | "deletion" | null>(null);
  const request = useRequest();
  const close = () => setSheet(null);
  return (
    <>
      <section class="site-panel site-card menus-paper">
        <Avatar of={me.avatar} />
        <div>
          <h2>{me.name}</h2>
          {me.tier === "member" ? <b>{tierName(me.tier)}</b> : <Badge tier={me.tier} />}
          {me.registered_at && <p class="muted">{t("account.since", { day: day(me.registered_at) })}</p>}
        </div>
        <div class="site-buttons">
          <Action label={t("avatar.change")} onClick={() => setSheet("avatar")} />
          {site.public && (
            <a class="button" href={addressOf("membership")}>
              {t("unlock.compare")}
            </a>
          )}
        </div>
      </section>
      <Tokens />
      <section class="site-panel menus-board">
        <div class="site-buttons">
          {me.standing === "admin" && (
            <a class="button quiet" href="/admin#site">
              <ShieldCheck />
              {t("account.admin")}
            </a>
          )}
          <ChangePassword name={me.name} />
          <Action
            kind="quiet"
            icon={LogOut}
            label={t("account.signOut")}
            onClick={() => request.run(signOut(), leave)}
          />
          {!me.founder && (
            <Action
              kind="quiet"
              icon={Trash2}
              label={t("account.delete")}
              onClick={() => setSheet("deletion")}
            />
          )}
        </div>
        {request.refusal}
      </section>
      {sheet === "avatar" && <AvatarSheet site={site} onClose={close} />}
      {sheet === "deletion" && <DeletionSheet site={site} onClose={close} />}
    </>
  );
}

type SheetProps = { site: SiteInfo; onClose(): void };

function AvatarSheet({ site, onClose }: SheetProps) {
  const [avatar, choose] = useState(site.me?.avatar ?? null);
  return (
    <Ask
      title={t("avatar.change")}
      verb={t("avatar.save")}
      send={() => setAvatar(avatar)}
      onDone={() => refresh("site")}
      onClose={onClose}
    >
      <AvatarPicker site={site} value={avatar} onChange={choose} />
    </Ask>
  );
}

function DeletionSheet({ site, onClose }: SheetProps) {
  const [password, setPassword] = useState("");
  return (
    <Ask
      danger
      title={t("deletion.title")}
      verb={t("deletion.confirm")}
      wording={{ wrong_password: t("deletion.wrong") }}
      send={() => deleteAccount(password)}
      onDone={leave}
      onClose={onClose}
    >
      <Warning>
        {t("deletion.warning")} {site.public && t("deletion.public")}
      </Warning>
      <PasswordField label={t("deletion.password")} kind="current" value={password} onChange={setPassword} />
    </Ask>
  );
}
