import { DoorOpen, Flag, Play, Settings } from "lucide-preact";
import { useState } from "preact/hooks";
import { Sheet } from "../../../platform/ui/Sheet";
import { difficultyName, mapName, mapTip } from "../texts";
import { useHud } from "./hud";
import { t } from "./locales";
import { SettingsSheet } from "./settings/SettingsSheet";

export function MenuSheet({ onClose, onExit }: { onClose(): void; onExit?(): void }) {
  const hud = useHud();
  const [above, setAbove] = useState<"settings" | "giveUp" | null>(null);
  const back = () => setAbove(null);
  const run = hud.state.run.value;
  const words = hud.mode === "arena" ? "together" : "menu";
  const giveUp = async () => {
    onClose();
    // The others play on in an arena, so there is no report to stay for.
    if ((await hud.order({ type: "give_up" })) && hud.playing.value) onExit?.();
  };
  return (
    <>
      <Sheet title={mapName(hud.map.id)} onClose={onClose}>
        <div class="hud-menu">
          <p class="muted">
            <strong>{run && difficultyName(run.difficulty)}.</strong> {mapTip(hud.map.id)}
          </p>
          {hud.mode === "arena" && <p>{t("together.menuText")}</p>}
          <button type="button" class="button primary" onClick={onClose}>
            <Play size="1.2em" /> {t("menu.back")}
          </button>
          <button type="button" class="button" onClick={() => setAbove("settings")}>
            <Settings size="1.2em" /> {t("settings.title")}
          </button>
          {onExit && (
            <button type="button" class="button" onClick={onExit}>
              <DoorOpen size="1.2em" /> {t(`${words}.leave`)}
            </button>
          )}
          {hud.setsPace && (
            <button type="button" class="button quiet" onClick={() => setAbove("giveUp")}>
              <Flag size="1.2em" /> {t(`${words}.giveUp`)}
            </button>
          )}
        </div>
      </Sheet>
      {above === "settings" && <SettingsSheet onClose={back} />}
      {above === "giveUp" && (
        <Sheet
          title={t(`${words}.giveUpTitle`)}
          onClose={back}
          footer={
            <>
              <button type="button" class="button" onClick={back}>
                {t("menu.fightOn")}
              </button>
              <button type="button" class="button danger" onClick={giveUp}>
                {t(`${words}.giveUp`)}
              </button>
            </>
          }
        >
          <p>{t(`${words}.giveUpText`)}</p>
        </Sheet>
      )}
    </>
  );
}
