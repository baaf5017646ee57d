import { PartyPopper } from "lucide-preact";
import { t } from "../../ceremony/locales";
import { Action } from "../controls/Action";
import { inLobby } from "../roster";
import { useDesk } from "../useDesk";

/** Between games, once anyone has scored. */
export function CeremonyButton() {
  const desk = useDesk();
  const { view } = desk;
  if (view.ceremony || !view.evening?.scored) return null;
  return (
    <Action
      icon={PartyPopper}
      label={t("desk.begin")}
      disabled={!inLobby(view) && view.phase?.name !== "final"}
      onClick={() => desk.send({ type: "cue_ceremony", step: "opening" })}
    />
  );
}
