import { useSignal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../../../../platform/net/storage";
import type { SeatedProps } from "../../../../screens/player/Seated";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { Battle } from "../../battle/Battle";
import { useRun } from "../../net/link";
import type { Catalogue } from "../../protocol";
import { t as partText } from "../parts/locales";
import { asSiege } from "../view";
import { Briefing } from "./Briefing";
import { Final } from "./Final";
import { Frame } from "./Frame";
import { Standing } from "./Standing";

const BRIEFED = "siege:briefed";

/** A guest's time at one table. The run stays open to the end, since it holds their own result. */
export function Table({ run, catalogue, ...seated }: SeatedProps & { run: string; catalogue: Catalogue }) {
  const { link, view, room } = seated;
  const { phase, team_names } = asSiege(view);
  const battle = useRun(run, { room: room.id, token: link.token });
  const nextWaveIn = useSignal<number | null>(null);
  const [briefed, endBriefing] = useBriefing(run, phase?.name);

  if (phase?.name === "final") {
    return (
      <Frame {...seated}>
        <Final {...seated} own={battle.state.report.value?.players[battle.state.seat]} />
      </Frame>
    );
  }
  if (phase?.name === "tally") {
    return (
      <Frame {...seated}>
        <Scene motif="scales" title={partText("suspense")} />
      </Frame>
    );
  }
  if (!briefed) {
    return (
      <Frame {...seated}>
        <Briefing view={view} onDone={endBriefing} />
      </Frame>
    );
  }
  const top = <Standing link={link} nextWaveIn={nextWaveIn} />;
  return <Battle link={battle} catalogue={catalogue} names={team_names} top={top} nextWaveIn={nextWaveIn} />;
}

/** Once at each table, even through a reload. The first wave ends it for whoever is still reading. */
function useBriefing(run: string, phase: string | undefined): [boolean, () => void] {
  const [briefed, setBriefed] = useState(() => recall(BRIEFED) === run);
  const end = () => {
    remember(BRIEFED, run);
    setBriefed(true);
  };
  const inTime = useRef(phase === "primer").current;
  useEffect(() => {
    if (inTime && phase === "wave") end();
  }, [phase]);
  return [briefed, end];
}
