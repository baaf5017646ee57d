/** What follows by itself from a run's changes: music, pauses, automatic waves and news. */

import { computed, effect, type ReadonlySignal, untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { settings } from "../settings";
import { play, setMood } from "../sound";
import { abilityName } from "../texts";
import type { Hud } from "./hud";
import { t } from "./locales";

const AUTO_WAVE_MS = 2000;

/** Hears each change, but not the first value. Returns how to stop. */
export function onChange<T>(source: ReadonlySignal<T>, hear: (now: T, before: T) => void): () => void {
  let last = source.peek();
  return source.subscribe((now) => {
    const before = last;
    last = now;
    if (now !== before) hear(now, before);
  });
}

function followMood(hud: Hud) {
  const mood = computed(() => {
    if (!hud.playing.value) return "silent";
    return hud.bosses.value.length ? "boss" : hud.fighting.value ? "battle" : "calm";
  });
  return mood.subscribe((now) => setMood(now, hud.map.id));
}

function pauseUnderSheets(hud: Hud) {
  const covered = computed(() => hud.sheet.value !== null);
  return effect(() => {
    if (!covered.value || hud.pace.peek().paused) return;
    untracked(() => hud.setPaused(true));
    return () => hud.setPaused(false);
  });
}

/** Never the first wave that a page sees, which would start before the player has looked round. */
function callWavesAutomatically(hud: Hud) {
  let begun = false;
  const due = computed(
    () => settings.value.autoWave && hud.playing.value && !hud.fighting.value && !hud.pace.value.paused,
  );
  return effect(() => {
    begun ||= hud.fighting.value;
    if (!due.value || !begun) return;
    const timer = setTimeout(() => hud.callWave(), AUTO_WAVE_MS);
    return () => clearTimeout(timer);
  });
}

function followHero(hud: Hud) {
  return hud.state.onFrame(({ walkers = [] }, whole) => {
    for (let at = 0; at < walkers.length; at += 3) {
      const [id, x = 0, y = 0] = walkers.slice(at, at + 3);
      if (id !== hud.state.me.peek()?.hero) continue;
      hud.heroAt = [x, y];
      if (!whole && hud.state.steering.peek()) hud.walked.value = true;
    }
  });
}

function tellNews(hud: Hud) {
  const tell = (text: string) => {
    hud.news.value = text;
  };
  const { run, hero, steering } = hud.state;
  return [
    onChange(run, (now, before) => {
      if (!now || !before) return;
      if (now.result !== before.result) {
        hud.show();
        hud.sheet.value = hud.cursor.value = null;
        if (now.result !== "playing" && hud.mode !== "siege")
          play(now.result === "won" ? "victory" : "defeat");
      } else if (now.falls > before.falls) tell(`${t("siege.fallen")} ${t("siege.rebuild")}`);
      else if (now.wave > before.wave) {
        play("wave_begins");
        tell(t("news.wave", { wave: now.wave }));
      } else if (now.cleared > before.cleared) {
        play("wave_cleared");
        tell(t("news.cleared", { wave: now.cleared }));
      } else if (now.lives < before.lives) tell(t("news.lives", { lives: now.lives }));
    }),
    onChange(hero, (now, before) => {
      if (now && before && now.level > before.level) tell(t("news.level", { level: now.level }));
    }),
    onChange(steering, (mine) => {
      if (mine) return play("ability_ready");
      if (hud.sheet.value === "talents") hud.sheet.value = null;
      if (hud.tool.value?.kind === "walk") hud.tool.value = null;
    }),
    onChange(hud.cooldown, (seconds) => {
      if (seconds || !hero.value || !steering.value) return;
      play("ability_ready");
      tell(t("news.ready", { ability: abilityName(hero.value.kind) }));
    }),
  ];
}

export function useReactions(hud: Hud): void {
  useLayoutEffect(() => {
    const alone = hud.mode === "solo" ? [pauseUnderSheets, callWavesAutomatically] : [];
    const stops = [
      ...[followMood, followHero, ...alone].map((start) => start(hud)),
      ...tellNews(hud),
      onChange(hud.tower, (tower) => {
        if (!tower && hud.selection.value?.kind === "tower") hud.show();
      }),
      onChange(hud.selection, (selection) => {
        hud.previewRange.value = null;
        if (selection) hud.drawer.value = null;
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [hud]);
}
