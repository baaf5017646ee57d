import { Warning } from "../../../../screens/host/controls/Warning";
import { t } from "../locales";
import { living } from "../roster";
import { useWerewolfDesk } from "../useWerewolfDesk";

/** The entranced are listed as awaited, since the room may not know of them. */
export function Voteless() {
  const { view } = useWerewolfDesk();
  const voting = ["poll", "vote", "revote"].includes(view.phase?.name ?? "");
  const names = living(view)
    .filter(({ id }) => view.voteless?.includes(id) && id !== view.phase?.accused?.id)
    .map(({ name }) => name);
  return voting && names.length > 0 ? <Warning>{t("voteless", { names: names.join(", ") })}</Warning> : null;
}
