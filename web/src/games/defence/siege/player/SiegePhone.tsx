import { useEffect } from "preact/hooks";
import { withTexts } from "../../../../platform/i18n/loading";
import { Lazy } from "../../../../platform/ui/Lazy";
import { mayChooseGroup } from "../../../../screens/player/lobby/choosing";
import { Groups } from "../../../../screens/player/lobby/Groups";
import { Lobby } from "../../../../screens/player/lobby/Lobby";
import type { SeatedProps } from "../../../../screens/player/Seated";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { EveningSheet } from "../../../../screens/player/standings/EveningSheet";
import { useCatalogue } from "../parts/useCatalogue";
import { asSiege } from "../view";
import { Final } from "./Final";
import { Frame } from "./Frame";
import { t } from "./locales";

const loadTable = () => import("./Table");
const loadField = () => import("../../field/Battlefield");

/** A member's phone in a siege. */
export function Phone(props: SeatedProps) {
  const { view, link } = props;
  const { phase, run, show } = asSiege(view);
  // These arrive in the lobby, or the whole hall would ask for them as the siege starts.
  const catalogue = useCatalogue();
  useEffect(() => void withTexts(Promise.all([loadTable(), loadField()])).catch(() => null), []);

  const choosing = mayChooseGroup(view) && phase?.name !== "final";
  return (
    <>
      {run && catalogue && link.token ? (
        <Lazy load={loadTable}>
          {({ Table }) => <Table key={run.id} {...props} run={run.id} catalogue={catalogue} />}
        </Lazy>
      ) : (
        <Frame {...props} listing={choosing}>
          <WithoutBattle {...props} choosing={choosing} />
        </Frame>
      )}
      {show?.scoreboard && <EveningSheet view={view} />}
    </>
  );
}

function WithoutBattle(props: SeatedProps & { choosing: boolean }) {
  const { phase, team } = asSiege(props.view);
  if (phase?.name === "lobby") return <Lobby {...props} groupHint={t("groupHint")} wait={t("wait")} />;
  if (phase?.name === "final") return <Final {...props} />;
  if (props.choosing) return <Groups {...props} groupHint={t("groupHint")} wait="" />;
  if (!team) return <Scene motif="door" title={t("unseated.title")} text={t("unseated.text")} />;
  return <Scene motif="shield" title={team.name} text={props.link.token ? t("opening") : t("phoneless")} />;
}
