import { ChevronLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { refreshAll } from "../../../platform/net/query";
import { LanguageSwitch } from "../../../platform/ui/LanguageSwitch";
import { PlayerAccount } from "./PlayerAccount";
import { SignIn } from "./SignIn";
import { useSession } from "./useSession";
import "./SignedInPage.css";

interface Props {
  back: { href: string; label: string };
  class?: string;
  children: ComponentChildren;
}

/** A wide page of a host's. Whoever is not signed in does so in its place. */
export function SignedInPage({ back, class: more = "", children }: Props) {
  const [session] = useSession();
  if (session && !session.host) {
    const leave = () => location.assign("/host");
    return <SignIn invitation={null} founded={session.founded} onEnter={refreshAll} onDecline={leave} />;
  }
  if (session?.host && session.standing === "player") return <PlayerAccount host={session.host} />;
  return (
    <div class={`desk-page ${more}`}>
      <nav>
        <a class="button quiet" href={back.href}>
          <ChevronLeft />
          {back.label}
        </a>
        <LanguageSwitch />
      </nav>
      <main class="desk-stack">{session && children}</main>
    </div>
  );
}
