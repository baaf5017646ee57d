import type { RunCard } from "../../protocol";
import { mapName } from "../../texts";
import { t } from "../locales";
import { addressOf } from "../places";
import "./Resume.css";

export const runSummary = ({ map, cleared, lives }: RunCard) =>
  t("home.run", { map: mapName(map), wave: cleared + 1, lives });

export function Resume({ run }: { run: RunCard }) {
  return (
    <a class="menus-plaque menus-pressable menus-resume" href={addressOf("battle", run.id)}>
      {t("home.continue")}
      <small>{runSummary(run)}</small>
    </a>
  );
}
