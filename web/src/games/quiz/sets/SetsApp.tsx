import { useEffect, useState } from "preact/hooks";
import type { Host } from "../../../protocol";
import { AccountPage } from "../../../screens/host/account/AccountPage";
import { SignIn } from "../../../screens/host/account/SignIn";
import { useSession } from "../../../screens/host/account/useSession";
import { setInAddress } from "./address";
import { Opening } from "./Opening";
import { SetList } from "./SetList";
import "./SetsApp.css";

/** A host's question sets, and the editor of the one in the address. */
export function SetsApp() {
  const [session] = useSession();
  const [entered, setEntered] = useState<Host | null>(null);
  const [address, setAddress] = useState(setInAddress);

  useEffect(() => {
    const follow = () => {
      setAddress(setInAddress());
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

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
