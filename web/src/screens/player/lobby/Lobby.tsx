import { QrCode, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { inGroups } from "../../../platform/net/reading";
import { Sheet } from "../../../platform/ui/Sheet";
import { Invitation } from "../Invitation";
import { t } from "../locales";
import { Scene } from "../scenes/Scene";
import { Gathering } from "./Gathering";
import { Groups, type LobbyProps } from "./Groups";
import { OwnName } from "./OwnName";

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
            {t("lobby.board")}
          </button>
        )}
        {board && open && (
          <Sheet title={t("lobby.board")} onClose={() => setOpen(false)}>
            <Gathering {...props} />
          </Sheet>
        )}
        <OwnName {...props} iconOnly />
      </Groups>
    );
  }
  return (
    <Scene motif="lantern" title={t("lobby.welcome", { name: me.name })} text={wait}>
      {board && <Gathering {...props} />}
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <UserPlus size={20} aria-hidden="true" />
        {t("lobby.invite")}
      </button>
      <OwnName {...props} />
      {open && (
        <Sheet title={t("lobby.invite")} onClose={() => setOpen(false)}>
          <Invitation room={room} />
        </Sheet>
      )}
    </Scene>
  );
}
