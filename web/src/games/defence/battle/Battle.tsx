import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Catalogue } from "../protocol";
import type { RunLink } from "../run/session";
import { useSession } from "../run/useSession";
import { useWatched } from "../run/useWatched";
import { Hud, HudContext } from "./hud";
import { LinkScreen } from "./LinkScreen";
import { Screen } from "./Screen";
import "./settings/volumes";
import "./Battle.css";

export interface BattleProps {
  /** Whoever opened it closes it. */
  link: RunLink;
  catalogue: Catalogue;
  /** Goes to the menus. The run is kept. */
  onExit?(): void;
  /** Starts the same setup anew. */
  onRetry?(): void;
  /** The players', by seat. */
  names?: string[];
  /** Shown in the top bar. */
  top?: ComponentChildren;
  /** Shown on a defeat that a Life Token would undo. */
  defeatActions?: ComponentChildren;
  /** A siege's seconds until its next wave. */
  nextWaveIn?: ReadonlySignal<number | null>;
}

export function Battle(props: BattleProps) {
  const { link, catalogue, onExit } = props;
  useLayoutEffect(() => {
    document.documentElement.classList.add("in-battle");
    return () => document.documentElement.classList.remove("in-battle");
  }, []);
  const hud = useSession(Hud, link, catalogue);
  useLayoutEffect(() => {
    if (hud) hud.names.value = props.names ?? [];
  }, [hud, JSON.stringify(props.names)]);
  const stop = useWatched(link, () => {
    const status = link.status.value;
    // A finished run needs no server, and its report is still worth reading.
    const over = link.state.report.value !== null;
    return !over && (status === "gone" || status === "full") ? status : null;
  });

  if (stop || !hud) return <LinkScreen status={stop ?? "connecting"} onExit={onExit} />;
  return (
    <HudContext.Provider key={hud} value={hud}>
      <Screen {...props} />
    </HudContext.Provider>
  );
}
