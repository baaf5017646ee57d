import { Play } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import { Action } from "../controls/Action";
import { useDesk } from "../useDesk";
import { useGathered } from "./Step";

const start = words("Oyunu başlat", "Start the game");

/** For a game that has nothing to say before it starts. */
export function PlainLobbyBar() {
  const desk = useDesk();
  return (
    <Action
      kind="primary"
      icon={Play}
      label={start()}
      disabled={!useGathered()}
      onClick={() => desk.send({ type: "start" })}
    />
  );
}
