import { Menu, Pause, Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { mutatorIcon, templateIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import { mutatorName, templateName } from "../../texts";
import { useHud } from "../hud";
import { t } from "../locales";
import { Button, RepeatButton } from "../parts/Button";
import { figures, Key, Mark } from "../parts/marks";
import "./TopBar.css";

export function TopBar({ children }: { children?: ComponentChildren }) {
  const hud = useHud();
  return (
    <div class="hud-top">
      <Standing />
      {children}
      {hud.setsPace && <Pace />}
      <Button
        aria-label={t("top.menu")}
        onPress={() => {
          hud.sheet.value = "menu";
        }}
      >
        <Menu size="1.3em" />
      </Button>
    </div>
  );
}

function Pace() {
  const hud = useHud();
  const { speed, paused } = hud.pace.value;
  return (
    <>
      {" "}
      <RepeatButton aria-label={t("top.speed")} value={`${speed}×`} onPress={() => hud.nextSpeed()}>
        <Key of="speed" />
      </RepeatButton>
      <Button
        aria-label={t(hud.mode === "solo" ? "top.pause" : "together.pause")}
        aria-pressed={paused}
        onPress={() => hud.setPaused(!paused)}
      >
        {paused ? <Play size="1.3em" /> : <Pause size="1.3em" />}
        <Key of="pause" />
      </Button>
    </>
  );
}

function Standing() {
  const run = useHud().state.run.value;
  if (!run) return null;
  const { lives, shield, wave, goal, template } = run;
  const tags = [
    ...(template ? [[templateIcon(template), templateName(template)] as const] : []),
    ...run.mutators.map((id) => [mutatorIcon(id), mutatorName(id)] as const),
  ];
  return (
    <div class="hud-standing">
      <p class="hud-lives" key={lives} data-low={lives * 4 <= run.starting_lives}>
        <Mark of="life" />
        <span class="visually-hidden">{t("top.lives")}</span> <b>{figures(lives)}</b>
        {shield > 0 && (
          <small>
            <Mark of="shield" />
            <span class="visually-hidden">{t("top.shield")}</span> {shield}
          </small>
        )}
      </p>
      <Gold />
      <p class="hud-wave">
        <Mark of="wave" />
        <b>{run.endless ? t("top.endlessWave", { wave }) : t("top.wave", { wave, goal })}</b>
        {tags.map(([icon, name]) => (
          <small key={name}>
            <Picture class="hud-mark" of={icon} />
            <span>{name}</span>
          </small>
        ))}
      </p>
    </div>
  );
}

function Gold() {
  return (
    <p class="hud-gold">
      <Mark of="gold" />
      <span class="visually-hidden">{t("top.gold")}</span> <Amount />
    </p>
  );
}

const Amount = () => <b>{figures(useHud().state.gold.value)}</b>;
