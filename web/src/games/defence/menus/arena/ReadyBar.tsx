import type { ComponentChildren } from "preact";
import { FEWEST_IN_ARENA } from "../../constants";
import type { LobbyCommand, LobbyView, SeatView } from "../../protocol";
import { addressOf } from "../places";
import { t } from "./locales";

interface Props {
  lobby: LobbyView;
  own: SeatView;
  offline: boolean;
  refusal: ComponentChildren;
  tell(command: LobbyCommand): void;
}

/** What the party is waiting for. */
function awaited({ seats, playing, may_start }: LobbyView, own: SeatView): string {
  if (playing) return t("wait.playing");
  if (may_start)
    return own === seats[0] ? t("wait.allReady") : t("wait.founder", { name: seats[0]?.name ?? "" });
  if (seats.length < FEWEST_IN_ARENA) return t("wait.company");
  const [first, ...more] = seats.filter(({ ready, connected }) => !(ready && connected));
  return own.ready && first ? t("wait.others", { name: first.name, more: more.length }) : t("wait.you");
}

export function ReadyBar({ lobby, own, offline, refusal, tell }: Props) {
  const { code, difficulty, seats } = lobby;
  return (
    <div class="arena-bar">
      <p role="status">{offline ? t("wait.offline") : awaited(lobby, own)}</p>
      {refusal}
      {lobby.playing ? (
        <a class="menus-plaque menus-pressable" href={addressOf("match", code)}>
          {t("rejoin")}
        </a>
      ) : (
        <button
          type="button"
          class={own.ready ? "button" : "menus-plaque menus-pressable"}
          onClick={() => tell({ type: "set_ready", ready: !own.ready, difficulty })}
        >
          {own.ready ? t("notReady") : t("ready")}
        </button>
      )}
      {!lobby.playing && own === seats[0] && (
        <button
          type="button"
          class="menus-plaque menus-pressable"
          disabled={!lobby.may_start}
          onClick={() => tell({ type: "start" })}
        >
          {t("start")}
        </button>
      )}
    </div>
  );
}
