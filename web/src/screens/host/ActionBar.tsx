import type { ComponentChildren } from "preact";
import { words } from "../../platform/i18n/language";
import { PhaseGuard } from "./controls/PhaseGuard";
import { hostPartIn } from "./hostPart";
import { PlainLobbyBar } from "./lobby/PlainLobbyBar";
import { NoticeLine } from "./overlays/NoticeLine";
import { inLobby } from "./roster";
import { useDesk } from "./useDesk";

const label = words("Eylem çubuğu", "Action bar");

/** Stays under the thumb, with the notices above it. */
export function ActionBar({ children }: { children: ComponentChildren }) {
  const { sheet } = useDesk();
  return (
    <section class="desk-bar" aria-label={label()}>
      <PhaseGuard />
      {!sheet.value && <NoticeLine />}
      {children}
    </section>
  );
}

/** What moves the game on. `onGuide` brings the Game tab forward. */
export function GameActions({ onGuide }: { onGuide(): void }) {
  const { view } = useDesk();
  const { LobbyBar = PlainLobbyBar, PlayBar } = hostPartIn(view);
  return inLobby(view) ? <LobbyBar /> : <PlayBar onGuide={onGuide} />;
}
