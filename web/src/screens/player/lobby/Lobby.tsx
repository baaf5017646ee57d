import { QrCode, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { inGroups } from "../../../platform/net/reading";
import { Sheet } from "../../../platform/ui/Sheet";
import { Invitation } from "../Invitation";
import { Scene } from "../scenes/Scene";
import { Gathering } from "./Gathering";
import { Groups, type LobbyProps } from "./Groups";
import { OwnName } from "./OwnName";

const texts = words(
  { welcome: (name: string) => `Hoş geldin, ${name}`, invite: "Arkadaşını davet et", board: "Pano" },
  { welcome: (name: string) => `Welcome, ${name}`, invite: "Invite a friend", board: "Board" },
);

/** Where a member waits for any game. */
export function Lobby(props: LobbyProps) {
  const { view, me, room, wait } = props;
  const [open, setOpen] = useState(false);
  const board = view.customs?.board_on_phones;
  if (inGroups(view)) {
    return (
      <Groups {...props}>
        {board && (
          <button type="button" class="button" onClick={() => setOpen(true)}>
            <QrCode size={20} aria-hidden="true" />
            {texts().board}
          </button>
        )}
        {board && open && (
          <Sheet title={texts().board} onClose={() => setOpen(false)}>
            <Gathering {...props} />
          </Sheet>
        )}
        <OwnName {...props} iconOnly />
      </Groups>
    );
  }
  return (
    <Scene motif="lantern" title={texts().welcome(me.name)} text={wait}>
      {board && <Gathering {...props} />}
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <UserPlus size={20} aria-hidden="true" />
        {texts().invite}
      </button>
      <OwnName {...props} />
      {open && (
        <Sheet title={texts().invite} onClose={() => setOpen(false)}>
          <Invitation room={room} />
        </Sheet>
      )}
    </Scene>
  );
}
