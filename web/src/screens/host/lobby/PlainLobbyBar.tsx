import { Play } from "lucide-preact";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import { useGathered } from "./Step";

/** For a game that has nothing to say before it starts. */
export function PlainLobbyBar() {
  const desk = useDesk();
  return (
    <Action
      kind="primary"
      icon={Play}
      label={t("plainLobbyBar.start")}
      disabled={!useGathered()}
      onClick={() => desk.send({ type: "start" })}
    />
  );
}
