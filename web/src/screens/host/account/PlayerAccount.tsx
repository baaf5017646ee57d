import { LogOut } from "lucide-preact";
import { signOut } from "../../../platform/net/api";
import type { Host } from "../../../protocol";
import { RoomlessLinks } from "../../RoomlessLinks";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { AccountPage } from "./AccountPage";
import { useRequest } from "./useRequest";

export function PlayerAccount({ host }: { host: Host }) {
  const request = useRequest();
  return (
    <AccountPage>
      <section class="desk-card">
        <h2>{t("playerAccount.title")}</h2>
        <p>{t("playerAccount.why", { name: host.name })}</p>
      </section>
      <RoomlessLinks />
      {request.refusal}
      <Action
        kind="quiet"
        icon={LogOut}
        label={t("rooms.signOut")}
        onClick={() => request.run(signOut(), () => location.reload())}
      />
    </AccountPage>
  );
}
