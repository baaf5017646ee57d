import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { NextHand } from "../talk/host/TalkCards";
import { CeremonyBar } from "./ceremony/CeremonyBar";
import { PhaseGuard } from "./controls/PhaseGuard";
import { hostPartIn } from "./hostPart";
import { PlainLobbyBar } from "./lobby/PlainLobbyBar";
import { t } from "./locales";
import { OrderBar } from "./order/OrderBar";
import { placeIn } from "./order/place";
import { NoticeLine } from "./overlays/NoticeLine";
import { inLobby, inPlay } from "./roster";
import { useDesk } from "./useDesk";
import "./ActionBar.css";

/** Stays under the thumb, with the notices above it. */
export function ActionBar({ children }: { children: ComponentChildren }) {
  const { sheet } = useDesk();
  return (
    <section class="desk-bar" aria-label={t("actionBar.label")}>
      <PhaseGuard />
      <NextHand />
      {!sheet.value && <NoticeLine />}
      {children}
    </section>
  );
}

/** What moves the game on. `onGuide` brings the Game tab forward. */
export function GameActions({ onGuide }: { onGuide(): void }) {
  const { view } = useDesk();
  const { LobbyBar = PlainLobbyBar, PlayBar } = hostPartIn(view);
  const [replayIn, setReplayIn] = useState<number>();
  const { running_order: order, phase } = view;
  if (view.ceremony) return <CeremonyBar ceremony={view.ceremony} />;
  if (order && !inPlay(view) && (view.slide || !inLobby(view))) return <OrderBar order={order} />;
  // Or whoever went back a step would start a played game anew with the button that moves on.
  if (order?.on_stage && placeIn(order).now?.played && replayIn !== phase?.id)
    return <OrderBar order={order} onReplay={() => setReplayIn(phase?.id)} />;
  return inLobby(view) ? <LobbyBar /> : <PlayBar onGuide={onGuide} />;
}
