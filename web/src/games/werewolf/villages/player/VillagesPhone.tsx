import { inGroups } from "../../../../platform/net/reading";
import type { Me, VillagesView } from "../../../../protocol";
import { Frame } from "../../../../screens/player/Frame";
import { Lobby } from "../../../../screens/player/lobby/Lobby";
import type { SeatedProps } from "../../../../screens/player/Seated";
import { EveningSheet } from "../../../../screens/player/standings/EveningSheet";
import { Phone as WerewolfPhone } from "../../player/Phone";
import { asOneVillage, useVillageLink } from "../oneVillage";
import { stepOf } from "../parts/words";
import { phaseOf, skyOf } from "../view";
import { FindTable } from "./FindTable";
import { t } from "./locales";
import { Waiting } from "./Waiting";
import { Watching } from "./Watching";

/** A member's phone: an ordinary game's while their village plays, and the hall's before and after. */
export function Phone(props: SeatedProps<VillagesView>) {
  const { view, room } = props;
  const link = useVillageLink(props.link);
  const phase = phaseOf(view);
  if (view.card && !view.final) {
    const own = asOneVillage(view);
    return (
      <WerewolfPhone
        link={link}
        view={own}
        me={own.me as Me}
        room={room}
        waiting={(seat) => <Waiting seat={seat} hall={phase.name} />}
      />
    );
  }
  return (
    <>
      <Frame
        {...props}
        sky={skyOf(view)}
        title={stepOf(phase)}
        listing={phase.name === "lobby" && inGroups(view)}
      >
        {phase.name === "lobby" ? (
          <Lobby {...props} groupHint={t("groupHint")} wait={t("wait")} />
        ) : phase.name === "gathering" ? (
          <FindTable view={view} me={props.me} />
        ) : (
          <Watching {...props} />
        )}
      </Frame>
      {view.show?.scoreboard && <EveningSheet view={view} />}
    </>
  );
}
