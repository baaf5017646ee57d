import { X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { towerAt } from "../../field/input";
import type { Cell } from "../../run/session";
import { className, classRole, powerName } from "../../texts";
import { type Hud, useHud } from "../hud";
import { hasMouse, layout } from "../layout";
import { t } from "../locales";
import { Button } from "../parts/Button";

function whatIsAt(hud: Hud, [x, y]: Cell): string {
  const here = (cell: Cell) => cell[0] === x && cell[1] === y;
  const tower = hud.state.towers.peek()[towerAt(hud, [x, y]) ?? ""];
  if (tower) return className(tower.kind);
  return t(hud.sites.some(here) ? "cell.open" : hud.map.road.some(here) ? "cell.road" : "cell.blocked");
}

function wording(hud: Hud): [title: string, text: string] | null {
  const tool = hud.tool.value;
  const how = hud.cursor.value ? t("tool.keys") : null;
  switch (tool?.kind) {
    case "build":
      return [
        className(tool.tower),
        how ?? (layout.value === "wide" ? t("tool.build") : classRole(tool.tower)),
      ];
    case "move":
      return [t("tower.move"), how ?? t("tool.move")];
    case "power":
      return [powerName(tool.power), how ?? t(tool.power === "meteor" ? "tool.aim" : "tool.road")];
    case "walk":
      return [t("hero.walk"), how ?? t("tool.walk")];
    default:
      if (hud.selection.value?.kind === "cell") return [t("cell.open"), t("tool.pick")];
      return how && !hud.selection.value ? [t("keys.cell"), how] : null;
  }
}

/** Says what the next tap will do. It lies over a bar, so that every cell stays free. */
export function ToolHint() {
  const hud = useHud();
  useEffect(
    () =>
      hud.cursor.subscribe((at) => {
        if (at) hud.news.value = `${whatIsAt(hud, at)} ${at[0] + 1}, ${at[1] + 1}`;
      }),
    [hud],
  );
  const words = wording(hud);
  if (!words) return null;
  const tool = hud.tool.value;
  // With nothing in hand, the buttons that it would cover are still wanted.
  if (!tool) return <p class="hud-prompt">{words[1]}</p>;
  const twice = tool.kind !== "walk" && !hasMouse() && !hud.cursor.value;
  const cancel = () => {
    hud.show();
    hud.cursor.value = null;
  };
  return (
    <div class="hud-hint">
      <p>
        <strong>{words[0]}:</strong> {words[1]} {twice && <em>{t("tool.twice")}</em>}
      </p>
      <Button aria-label={t("tool.cancel")} onPress={cancel}>
        <X size="1.3em" />
      </Button>
    </div>
  );
}
