import { Activity, ChevronLeft, Flag, Globe, Inbox, Megaphone, Trophy, UsersRound } from "lucide-preact";
import { refreshAll } from "../../platform/net/query";
import { LanguageSwitch } from "../../platform/ui/LanguageSwitch";
import { PlayerAccount } from "../host/account/PlayerAccount";
import { SignIn } from "../host/account/SignIn";
import { useFragment } from "../host/account/useFragment";
import { useSession } from "../host/account/useSession";
import { Answer } from "../site/Answer";
import { useSite } from "../site/api";
import { Accounts } from "./accounts/Accounts";
import { t } from "./locales";
import { ServerHealth } from "./ServerHealth";
import { Ads } from "./site/Ads";
import { Applications } from "./site/Applications";
import { Boards } from "./site/Boards";
import { Reports } from "./site/Reports";
import { Site } from "./site/Site";
import "./AdminApp.css";

const PARTS = [
  { name: "health", icon: Activity },
  { name: "accounts", icon: UsersRound, Page: Accounts },
  { name: "site", icon: Globe, Page: Site },
  { name: "boards", icon: Trophy, Page: Boards },
  { name: "applications", icon: Inbox, Page: Applications, public: true },
  { name: "reports", icon: Flag, Page: Reports, public: true },
  { name: "ads", icon: Megaphone, Page: Ads, public: true },
] as const;

/** Every service's health for any host, and the accounts and the site for an admin. */
export function AdminApp() {
  const [session, askAgain] = useSession();
  const [fragment] = useFragment();
  const site = useSite();
  const hidden = (part: object) => "public" in part && !site.data?.value?.public;
  const part = PARTS.find((one) => fragment.has(one.name) && !(site.data && hidden(one))) ?? PARTS[0];

  if (session && !session.host) {
    const leave = () => location.assign("/host");
    return <SignIn invitation={null} founded={session.founded} onEnter={refreshAll} onDecline={leave} />;
  }
  if (session?.host && session.standing === "player") return <PlayerAccount host={session.host} />;
  return (
    <div class="admin">
      <nav>
        <a class="button quiet" href="/host">
          <ChevronLeft />
          {t("adminApp.back")}
        </a>
        <LanguageSwitch />
      </nav>
      <main>
        {session?.standing === "admin" && (
          <nav class="admin-parts" aria-label={t("adminApp.parts")}>
            {PARTS.filter((one) => !hidden(one)).map(({ name, icon: Icon }) => (
              <a key={name} class="button" href={`#${name}`} aria-current={name === part.name && "page"}>
                <Icon size={20} />
                {t(`adminApp.${name}`)}
              </a>
            ))}
          </nav>
        )}
        <h1>{t(`adminApp.${part.name}`)}</h1>
        {/* Health does not wait for the session, which cannot be read while the store is away. */}
        {"Page" in part ? (
          <Answer to={site}>{(info) => <part.Page site={info} />}</Answer>
        ) : (
          <ServerHealth onSignedOut={askAgain} />
        )}
      </main>
    </div>
  );
}
