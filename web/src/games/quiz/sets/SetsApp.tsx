import { useState } from "preact/hooks";
import type { Host } from "../../../protocol";
import { AccountPage } from "../../../screens/host/account/AccountPage";
import { SignIn } from "../../../screens/host/account/SignIn";
import { useSession } from "../../../screens/host/account/useSession";
import { useAddress } from "../../../screens/host/drafts/opening";
import { Opening } from "./Opening";
import { SetList } from "./SetList";
import "./SetsApp.css";

/** A host's question sets, and the editor of the one in the address. */
export function SetsApp() {
  const [session] = useSession();
  const [entered, setEntered] = useState<Host | null>(null);
  const address = useAddress();

  if (!session) return <AccountPage />;
  const host = entered ?? session.host;
  if (!host)
    return <SignIn invitation={null} founded={session.founded} onEnter={setEntered} onDecline={() => {}} />;
  return address ? (
    <Opening key={address} host={host.name} address={address} />
  ) : (
    <SetList host={host.name} />
  );
}
