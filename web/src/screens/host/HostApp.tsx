import { AccountPage } from "./account/AccountPage";
import { PlayerAccount } from "./account/PlayerAccount";
import { ResetPassword } from "./account/ResetPassword";
import { Rooms } from "./account/Rooms";
import { SignIn } from "./account/SignIn";
import { useFragment } from "./account/useFragment";
import { useSession } from "./account/useSession";
import { JoinCrew } from "./crew/JoinCrew";
import { Room } from "./Room";

/** The moderator's pages: the way in, their rooms, and the desk of the room with `code`. */
export function HostApp({ code }: { code?: string }) {
  const [session, askAgain] = useSession();
  const [fragment, wipeFragment] = useFragment();
  const [invitation, crewInvitation] = [fragment.get("invite"), fragment.get("crew")];
  const reset = fragment.get("reset");

  const enter = () => {
    askAgain();
    wipeFragment();
  };

  if (!session) return <AccountPage />;
  const { host, standing, founded } = session;
  if (reset) return <ResetPassword key={reset} secret={reset} onLeave={enter} />;
  if (crewInvitation)
    return <JoinCrew key={crewInvitation} invitation={crewInvitation} host={host} onDecline={enter} />;
  if (invitation || !host || !standing)
    return <SignIn invitation={invitation} founded={founded} onEnter={enter} onDecline={wipeFragment} />;
  if (standing === "player") return <PlayerAccount host={host} />;
  return code ? <Room code={code} /> : <Rooms host={host} standing={standing} />;
}
