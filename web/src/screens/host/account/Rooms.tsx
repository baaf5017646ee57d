import { Activity, Clapperboard, LogOut, Trophy, UsersRound } from "lucide-preact";
import { type Standing, signOut } from "../../../platform/net/api";
import type { Host } from "../../../protocol";
import { RoomlessLinks } from "../../RoomlessLinks";
import { allGames } from "../../registry";
import { hostPartOf } from "../hostPart";
import { t } from "../locales";
import { RoomList } from "../retention/RoomList";
import { AccountPage } from "./AccountPage";
import { ChangePassword } from "./ChangePassword";
import { InviteHost } from "./InviteHost";
import { NewRoom } from "./NewRoom";
import { QuickStarts } from "./QuickStart";
import { useRequest } from "./useRequest";

export function Rooms({ host, standing }: { host: Host; standing: Standing }) {
  const request = useRequest();
  const hosts = standing === "host" || standing === "admin";

  return (
    <AccountPage>
      <section class="desk-card">
        <h2>{t("rooms.greeting", { name: host.name })}</h2>
        {hosts ? <QuickStarts host={host} /> : <p class="desk-hint">{t("rooms.crew")}</p>}
      </section>
      {hosts && (
        <section class="desk-card">
          <h2>{t("rooms.evening")}</h2>
          <NewRoom />
        </section>
      )}
      {hosts && (
        <a class="button" href="/shows">
          <Clapperboard />
          {t("rooms.shows")}
        </a>
      )}
      <RoomList />
      {allGames().map(({ id }) => {
        const { AccountLink } = hostPartOf(id);
        return AccountLink && <AccountLink key={id} />;
      })}
      {hosts && (
        <a class="button" href="/seasons">
          <Trophy />
          {t("rooms.seasons")}
        </a>
      )}
      {hosts && <InviteHost />}
      <RoomlessLinks />
      {standing === "admin" && (
        <a class="button quiet" href="/admin#accounts">
          <UsersRound />
          {t("rooms.accounts")}
        </a>
      )}
      {hosts && (
        <a class="button quiet" href="/admin">
          <Activity />
          {t("rooms.health")}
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
        {t("rooms.signOut")}
      </button>
    </AccountPage>
  );
}
