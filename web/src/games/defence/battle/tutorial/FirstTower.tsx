import { effect, useComputed, useSignal } from "@preact/signals";
import { X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { freeSites } from "../../field/input";
import { among } from "../../field/model/Floor";
import { className } from "../../texts";
import { type Hud, useHud } from "../hud";
import { t } from "../locales";
import { Button } from "../parts/Button";
import { goodCard, goodCells } from "./advice";

interface Advice {
  /** The class to light, once a cell is chosen. */
  card?: string;
  dismiss(): void;
}

/** For a siege's guest who has no tower and can pay for one. */
export function useAdvice(hud: Hud): Advice | null {
  const dismissed = useSignal(false);
  const { me, gold, myTowers } = hud.state;
  const card = useComputed(() => {
    if (hud.mode !== "siege" || dismissed.value || !hud.playing.value || myTowers.value.length) return;
    return goodCard(me.value?.shop ?? {}, gold.value);
  }).value;
  const placed = useComputed(() => hud.mode === "siege" && hud.selection.value?.kind === "cell").value;
  const dismiss = () => {
    dismissed.value = true;
    hud.show();
  };
  return card ? { card: placed ? card : undefined, dismiss } : null;
}

/** Two taps make a tower: a lit cell and a lit card, in either order. */
export function FirstTower({ card, dismiss }: Advice) {
  const hud = useHud();
  useEffect(() => {
    const { towers, players, seat } = hud.state;
    const stop = effect(() => {
      const [taken, seats] = [
        Object.values(towers.value).map(({ at }) => at),
        Object.keys(players.value).length,
      ];
      const free = freeSites(hud).filter((cell) => !among(taken, cell));
      hud.suggested.value = goodCells(hud.sites, hud.map.road, free, seat, seats);
    });
    return () => {
      stop();
      hud.suggested.value = [];
    };
  }, [hud]);
  const tool = hud.tool.value;
  const held = tool?.kind === "build" && tool.tower;
  return (
    <div class="hud-hint hud-first">
      <b>{t("tutorial.step", { step: card || held ? 2 : 1, steps: 2 })}</b>
      <p role="status">
        {held
          ? t("siege.place", { name: className(held) })
          : card
            ? t("siege.card", { name: className(card) })
            : t("siege.cell")}
      </p>
      <Button class="plain" aria-label={t("tutorial.skip")} onPress={dismiss}>
        <X size="1.3em" />
      </Button>
    </div>
  );
}
