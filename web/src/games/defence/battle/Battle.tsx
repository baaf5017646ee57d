import { useComputed } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { openRun } from "../net/link";
import type { Catalogue } from "../protocol";
import { Hud, HudContext } from "./hud";
import { LinkScreen } from "./LinkScreen";
import { Screen } from "./Screen";
import "./settings/volumes";
import "./Battle.css";

interface Props {
  runId: string;
  catalogue: Catalogue;
  /** Goes to the menus. The run is kept. */
  onExit(): void;
  /** Starts the same setup anew. */
  onRetry(): void;
}

export function Battle(props: Props) {
  useLayoutEffect(() => {
    document.documentElement.classList.add("in-battle");
    return () => document.documentElement.classList.remove("in-battle");
  }, []);
  return <Connection key={props.runId} {...props} />;
}

function Connection({ runId, catalogue, onExit, onRetry }: Props) {
  const link = useMemo(() => openRun(runId), [runId]);
  useLayoutEffect(() => () => link.close(), [link]);
  const map = useComputed(() => catalogue.maps.find(({ id }) => id === link.state.run.value?.map)).value;
  const hud = useMemo(() => map && new Hud(link, catalogue, map), [link, catalogue, map]);
  const stop = useComputed(() => {
    const status = link.status.value;
    // A finished run needs no server, and its report is still worth reading.
    const over = link.state.report.value !== null;
    return !over && (status === "gone" || status === "full") ? status : null;
  }).value;

  if (stop || !hud) return <LinkScreen status={stop ?? "connecting"} onExit={onExit} />;
  return (
    <HudContext.Provider value={hud}>
      <Screen onExit={onExit} onRetry={onRetry} />
    </HudContext.Provider>
  );
}
