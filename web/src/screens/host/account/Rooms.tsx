import { Activity, LogOut, UsersRound } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import { type Standing, signOut } from "../../../platform/net/api";
import type { Host } from "../../../protocol";
import { allGames } from "../../registry";
import { hostPartOf } from "../hostPart";
import { RoomList } from "../retention/RoomList";
import { AccountPage } from "./AccountPage";
import { ChangePassword } from "./ChangePassword";
import { InviteHost } from "./InviteHost";
import { NewRoom } from "./NewRoom";
import { useRequest } from "./useRequest";

const text = words(
  {
    greeting: (name: string) => `Hoş geldin, ${name}`,
    crew: "Bu hesap davet edildiği odalarda çalışır. Kendi odanı açmak istersen sunucunun yöneticisine başvur.",
    accounts: "Hesaplar",
    health: "Sunucunun durumu",
    signOut: "Çıkış yap",
  },
  {
    greeting: (name) => `Welcome, ${name}`,
    crew: "This account works in the rooms it is invited to. To open rooms of your own, ask the server's admin.",
    accounts: "Accounts",
    health: "Server health",
    signOut: "Sign out",
  },
);

export function Rooms({ host, standing }: { host: Host; standing: Standing }) {
  const t = text();
  const request = useRequest();
  const hosts = standing !== "crew";

  return (
    <AccountPage>
      <section class="desk-card">
        <h2>{t.greeting(host.name)}</h2>
        {hosts ? <NewRoom /> : <p class="desk-hint">{t.crew}</p>}
      </section>
      <RoomList />
      {allGames().map(({ id }) => {
        const { AccountLink } = hostPartOf(id);
        return AccountLink && <AccountLink key={id} />;
      })}
      {hosts && <InviteHost />}
      {standing === "admin" && (
        <a class="button quiet" href="/admin#accounts">
          <UsersRound />
          {t.accounts}
        </a>
      )}
      {hosts && (
        <a class="button quiet" href="/admin">
          <Activity />
          {t.health}
        </a>
      )}
      <ChangePassword name={host.name} />
      {request.refusal}
      <button
        type="button"
        class="button quiet"
        onClick={() => request.run(signOut(), () => location.reload())}
      >
        <LogOut />
        {t.signOut}
      </button>
    </AccountPage>
  );
}
