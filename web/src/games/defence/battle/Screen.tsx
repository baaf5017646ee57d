import { useComputed } from "@preact/signals";
import { useBackToClose } from "../../../platform/ui/history";
import { Field } from "../field/Field";
import { mapName } from "../texts";
import type { BattleProps } from "./Battle";
import { BossBars } from "./bars/BossBars";
import { HeroButtons } from "./bars/HeroButtons";
import { NextWave } from "./bars/NextWave";
import { Herald, LinkTrouble, News, PausedVeil, Toast } from "./bars/Notices";
import { Shop } from "./bars/Shop";
import { ToolHint } from "./bars/ToolHint";
import { TopBar } from "./bars/TopBar";
import { End } from "./end/End";
import { useHud } from "./hud";
import { useKeyboard } from "./keyboard";
import { layout } from "./layout";
import { t } from "./locales";
import { MenuSheet } from "./MenuSheet";
import { Inspector } from "./panels/Inspector";
import { TalentSheet } from "./panels/TalentSheet";
import { useReactions } from "./reactions";
import { Players } from "./together/Players";
import { Turn } from "./together/Turn";
import { FirstTower, useAdvice } from "./tutorial/FirstTower";
import { Tutorial, useLesson } from "./tutorial/Tutorial";

/** A clicked button takes no focus, or Space would press it again instead of calling a wave. */
function keepFocusOff(event: MouseEvent): void {
  if (!(event.target as Element).closest("button, canvas")) return;
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}

export function Screen({ onExit, onRetry, top, defeatActions, nextWaveIn }: BattleProps) {
  const hud = useHud();
  useKeyboard(hud);
  useReactions(hud);
  const advice = useAdvice(hud);
  const due = useLesson(hud);
  const lesson = advice ? undefined : due;
  const siege = hud.mode === "siege";
  const playing = hud.playing.value;
  return (
    <main class="hud" data-mode={hud.mode} data-layout={layout.value} data-lesson={lesson?.id}>
      <h1 class="visually-hidden">{mapName(hud.map.id)}</h1>
      <div class="hud-grid" inert={!playing} aria-hidden={!playing} onMouseDownCapture={keepFocusOff}>
        <TopBar>{top}</TopBar>
        {hud.mode === "arena" && <Players />}
        {siege && <Turn />}
        <div class="hud-stage">
          <Field session={hud} />
        </div>
        <div class="hud-over">
          <PausedVeil />
          <BossBars session={hud} />
          <Herald />
          <LinkTrouble />
          <Toast />
          <button
            type="button"
            class="hud-button hud-skip"
            onClick={() => {
              hud.cursor.value = hud.cellOfInterest();
            }}
          >
            {t("keys.cell")}
          </button>
        </div>
        <Shop advised={advice?.card} />
        <Inspector />
        {advice ? <FirstTower {...advice} /> : <ToolHint />}
        <HeroButtons />
        <NextWave seconds={nextWaveIn} />
        {lesson && <Tutorial key={lesson.id} lesson={lesson} />}
      </div>
      <Layers onExit={onExit} />
      {/* A siege's room shows its own ending. */}
      {!siege && <End onExit={onExit} onRetry={onRetry} defeatActions={defeatActions} />}
      <News />
    </main>
  );
}

function Layers({ onExit }: { onExit?(): void }) {
  const hud = useHud();
  const chosen = useComputed(() => !!(hud.tool.value || hud.selection.value || hud.drawer.value));
  useBackToClose(() => hud.show(), chosen.value);
  const close = () => {
    hud.sheet.value = null;
  };
  if (hud.sheet.value === "menu") return <MenuSheet onClose={close} onExit={onExit} />;
  return hud.sheet.value === "talents" ? <TalentSheet onClose={close} /> : null;
}
