import { Play } from "lucide-preact";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import { useGathered } from "./Step";

/** For a game that has nothing to say before it starts. Unless told, it is `ready` once enough have joined. */
export function PlainLobbyBar({ ready }: { ready?: boolean }) {
  const desk = useDesk();
  const gathered = useGathered();
  return (
    <Action
      kind="primary"
      icon={Play}
      label={t("plainLobbyBar.start")}
      disabled={!(ready ?? gathered)}
      onClick={() => desk.send({ type: "start" })}
    />
  );
}
