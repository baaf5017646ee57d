import { useEffect, useState } from "preact/hooks";
import { whoami } from "../net/api";
import { useFetched } from "../net/useFetched";
import type { Host } from "../protocol";
import { Porch } from "./account/Porch";
import { Rooms } from "./account/Rooms";
import { SignIn } from "./account/SignIn";
import { Room } from "./Room";
import "./desk.css";

const invitationInAddress = () => new URLSearchParams(location.hash.slice(1)).get("invite");

/** The moderator's pages: the way in, their rooms, and the desk of the room with `code`. */
export function DeskApp({ code }: { code?: string }) {
  const session = useFetched("session", whoami)?.value;
  const [entered, setEntered] = useState<Host | null>(null);
  const [invitation, setInvitation] = useState(invitationInAddress);

  useEffect(() => {
    const follow = () => setInvitation(invitationInAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const dropInvitation = () => {
    history.replaceState(null, "", location.pathname + location.search);
    setInvitation(null);
  };
  const enter = (host: Host) => {
    dropInvitation();
    setEntered(host);
  };

  if (!session) return <Porch />;
  const host = entered ?? session.host;
  if (invitation || !host) {
    return (
      <SignIn invitation={invitation} founded={session.founded} onEnter={enter} onDecline={dropInvitation} />
    );
  }
  return code ? <Room code={code} /> : <Rooms host={host} />;
}
