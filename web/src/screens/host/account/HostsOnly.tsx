import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Host } from "../../../protocol";
import { AccountPage } from "./AccountPage";
import { SignIn } from "./SignIn";
import { useSession } from "./useSession";

/** A page of a host's own. Signing in leaves the address as it is. */
export function HostsOnly({ children }: { children(host: Host): ComponentChildren }) {
  const [session] = useSession();
  const [entered, setEntered] = useState<Host | null>(null);
  if (!session) return <AccountPage />;
  const host = entered ?? session.host;
  if (host) return <>{children(host)}</>;
  return <SignIn invitation={null} founded={session.founded} onEnter={setEntered} onDecline={() => {}} />;
}
