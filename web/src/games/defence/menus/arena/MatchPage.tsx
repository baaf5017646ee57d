import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Lazy } from "../../../../platform/ui/Lazy";
import { useRun } from "../../net/link";
import type { Catalogue, MatchView } from "../../protocol";
import { Revive } from "../../site/scores/Revive";
import { loadBattle } from "../BattlePage";
import { Waiting } from "../parts/Waiting";
import { replaceWith } from "../places";
import { useLobby } from "./useLobby";

interface Props {
  code: string;
  catalogue: Catalogue;
}

/** A lobby's battle. Once it is over, the page follows the lobby again, so that reading the report costs no seat. */
export function MatchPage(props: Props) {
  const [over, setOver] = useState(false);
  const { lobby, fault } = useLobby(props.code, over);
  const first = useRef<MatchView | null>(null);
  first.current ??= lobby?.match ?? null;
  const match = first.current;
  const none = !match && (lobby !== null || (fault !== null && fault !== "unavailable"));
  useLayoutEffect(() => {
    if (none) replaceWith("arena", props.code);
  }, [none, props.code]);
  return match ? <Match {...props} match={match} onOver={setOver} /> : <Waiting failing={fault !== null} />;
}

function Match({
  code,
  catalogue,
  match,
  onOver,
}: Props & { match: MatchView; onOver(over: boolean): void }) {
  const link = useRun(match.run);
  const over = link.state.report.value !== null;
  useEffect(() => onOver(over), [over, onOver]);
  const toLobby = () => replaceWith("arena", code);
  return (
    <Lazy load={loadBattle}>
      {({ Battle }) => (
        <Battle
          link={link}
          catalogue={catalogue}
          names={match.names}
          onExit={toLobby}
          onRetry={toLobby}
          defeatActions={<Revive run={match.run} />}
        />
      )}
    </Lazy>
  );
}
