import type { HoldButtonProps } from "../../../../screens/host/play/HoldButton";
import { HoldButton } from "../../../../screens/host/play/HoldButton";
import { useWerewolfDesk } from "../useWerewolfDesk";

export function ClosePhaseButton(props: Omit<HoldButtonProps, "command">) {
  const extra = useWerewolfDesk().view.extra === true;
  return <HoldButton {...props} command={{ type: "close_phase", extra }} />;
}
