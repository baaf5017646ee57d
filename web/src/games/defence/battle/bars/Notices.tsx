/** What appears over the field without taking its taps. */

import { useEffect, useState } from "preact/hooks";
import { enemyFigure } from "../../art/enemies";
import { heroFigure } from "../../art/heroes";
import { mutatorIcon, templateIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import { play } from "../../sound";
import { denialText, enemyName, mutatorName, templateName } from "../../texts";
import { useHud } from "../hud";
import { t } from "../locales";
import { Button } from "../parts/Button";
import { Portrait } from "../parts/Portrait";
import { onChange } from "../reactions";
import { RUIN } from "../together/ruin";
import "./Notices.css";

/** A value that goes by itself. */
function useBriefly<T>(ms: number) {
  const [shown, show] = useState<T | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => show(null), ms);
    return () => clearTimeout(timer);
  }, [shown, ms]);
  return [shown, show] as const;
}

export function Toast() {
  const { refused } = useHud();
  const [shown, show] = useBriefly<typeof refused.value>(3500);
  useEffect(
    () =>
      onChange(refused, (refusal) => {
        play("refused");
        show(refusal);
      }),
    [refused],
  );
  return (
    <div class="hud-toast" role="status">
      {shown && <p>{shown.why === "unavailable" ? t("link.unavailable") : denialText(shown.why)}</p>}
    </div>
  );
}

type Arrival =
  "fall" | "turn" | { boss: string } | { wave: number; template: string | null; mutators: string[] };

export function Herald() {
  const hud = useHud();
  const [shown, show] = useBriefly<Arrival>(hud.mode === "siege" ? 4000 : 2800);
  useEffect(() => {
    const stops = [
      onChange(hud.bosses, (now, before) => {
        const boss = now.find(({ kind }) => !before.some((known) => known.kind === kind))?.kind;
        if (!boss) return;
        show({ boss });
        hud.news.value = `${t("herald.boss")}: ${enemyName(boss)}`;
      }),
      onChange(hud.state.run, (now, before) => {
        if (now && before && now.falls > before.falls) show("fall");
        else if (now && before && now.wave > before.wave && (now.template || now.mutators.length)) show(now);
      }),
      onChange(hud.state.steering, (mine) => mine && show("turn")),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [hud]);
  if (!shown) return null;
  if (shown === "fall") {
    return (
      <p class="hud-herald" key={shown} data-boss>
        <Picture of={RUIN} />
        <strong>{t("siege.fallen")}</strong>
        <small>{t("siege.rebuild")}</small>
      </p>
    );
  }
  if (shown === "turn") {
    const hero = hud.state.hero.peek();
    return (
      <p class="hud-herald" key={shown}>
        {hero && <Portrait of={heroFigure(hero.kind, hero.talents)} />}
        <strong>{t("siege.yourTurn")}</strong>
        <small>{t("siege.drag")}</small>
      </p>
    );
  }
  if ("boss" in shown) {
    return (
      <p class="hud-herald" key={shown.boss} data-boss>
        <Portrait of={enemyFigure(shown.boss)} />
        <small>{t("herald.boss")}</small>
        <strong>{enemyName(shown.boss)}</strong>
      </p>
    );
  }
  const { wave, template, mutators } = shown;
  return (
    <p class="hud-herald" key={wave}>
      <Picture of={template ? templateIcon(template) : mutatorIcon(mutators[0] ?? "")} />
      <small>{t("top.endlessWave", { wave })}</small>
      <strong>
        {[...(template ? [templateName(template)] : []), ...mutators.map(mutatorName)].join(" · ")}
      </strong>
    </p>
  );
}

export function LinkTrouble() {
  const troubled = useHud().link.status.value !== "live";
  return <div role="status">{troubled && <p class="hud-trouble">{t("link.reconnecting")}</p>}</div>;
}

export function PausedVeil() {
  const hud = useHud();
  if (!hud.pace.value.paused || hud.sheet.value) return null;
  return (
    <>
      <div class="hud-veil" />
      <div class="hud-paused">
        <p>
          <strong>{t("top.paused")}</strong>{" "}
          {t(hud.mode === "arena" ? "together.pausedText" : "top.pausedText")}
        </p>
        {!hud.tool.value && hud.setsPace && (
          <Button class="lit" onPress={() => hud.setPaused(false)}>
            {t("top.resume")}
          </Button>
        )}
      </div>
    </>
  );
}

export function News() {
  return (
    <p class="visually-hidden" aria-live="polite">
      {useHud().news}
    </p>
  );
}
