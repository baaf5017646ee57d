import { Activity, ChevronLeft, UsersRound } from "lucide-preact";
import { LanguageSwitch } from "../../platform/ui/LanguageSwitch";
import { SignIn } from "../host/account/SignIn";
import { useFragment } from "../host/account/useFragment";
import { useSession } from "../host/account/useSession";
import { Accounts } from "./accounts/Accounts";
import { t } from "./locales";
import { ServerHealth } from "./ServerHealth";
import "./AdminApp.css";

const ICONS = { health: Activity, accounts: UsersRound };
type Part = keyof typeof ICONS;

/** Every service's health for any host, and the accounts for an admin. */
export function AdminApp() {
  const [session, askAgain] = useSession();
  const [fragment] = useFragment();
  const part: Part = fragment.has("accounts") ? "accounts" : "health";
  const other: Part = part === "health" ? "accounts" : "health";
  const Icon = ICONS[other];

  if (session && !session.host) {
    const leave = () => location.assign("/host");
    return <SignIn invitation={null} founded={session.founded} onEnter={askAgain} onDecline={leave} />;
  }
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
        <header class="admin-head">
          <h1>{t(`adminApp.${part}`)}</h1>
          {session?.standing === "admin" && (
            <a class="button" href={`#${other}`}>
              <Icon size={20} />
              {t(`adminApp.${other}`)}
            </a>
          )}
        </header>
        {/* Health does not wait for the session, which cannot be read while the store is away. */}
        {part === "health" && <ServerHealth onSignedOut={askAgain} />}
        {part === "accounts" && session?.host && <Accounts admin={session.host} />}
      </main>
    </div>
  );
}
