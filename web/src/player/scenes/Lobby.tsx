import { UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../lang/language";
import type { Link } from "../../net/link";
import { inGroups } from "../../net/reading";
import { Sheet } from "../../ui/Sheet";
import { Invitation } from "../Invitation";
import type { Seat } from "../seat";
import { Groups } from "./Groups";
import { Scene } from "./Scene";

const texts = words(
  {
    welcome: (name: string) => `Hoş geldin, ${name}`,
    wait: "Fenerin yandı. Moderatör oyunu başlatınca rolün buraya gelecek.",
    invite: "Arkadaşını davet et",
  },
  {
    welcome: (name: string) => `Welcome, ${name}`,
    wait: "Your lantern is lit. Your role will arrive here when the moderator starts the game.",
    invite: "Invite a friend",
  },
);

export function Lobby({ link, view, me, room }: Seat & { link: Link }) {
  const [inviting, setInviting] = useState(false);
  if (inGroups(view)) return <Groups link={link} view={view} me={me} />;
  return (
    <Scene motif="lantern" title={texts().welcome(me.name)} text={texts().wait}>
      <button type="button" class="button" onClick={() => setInviting(true)}>
        <UserPlus size={20} aria-hidden="true" />
        {texts().invite}
      </button>
      {inviting && (
        <Sheet title={texts().invite} onClose={() => setInviting(false)}>
          <Invitation room={room} />
        </Sheet>
      )}
    </Scene>
  );
}
