import { useComputed } from "@preact/signals";
import { towerFigure } from "../../art/towers";
import { MOST_OF_A_CLASS } from "../../constants";
import type { Ware } from "../../protocol";
import { className } from "../../texts";
import { useHud } from "../hud";
import { t } from "../locales";
import { Button } from "../parts/Button";
import { Key, Price, useAffordable } from "../parts/marks";
import { Portrait } from "../parts/Portrait";
import type { KeyAction } from "../settings/keys";
import "./Shop.css";

export const PLAIN = [0, 0, 0];

export function Shop({ advised }: { advised?: string }) {
  const hud = useHud();
  const inviting = useComputed(() => hud.selection.value?.kind === "cell").value;
  return (
    <section class="hud-shop" aria-label={t("shop.title")} data-inviting={inviting}>
      {Object.entries(hud.state.me.value?.shop ?? {}).map(([kind, ware], place) => (
        <Card
          key={kind}
          kind={kind}
          ware={ware}
          advised={advised ? kind === advised : undefined}
          hotkey={`class${place + 1}` as KeyAction}
        />
      ))}
    </section>
  );
}

function Card({
  kind,
  ware,
  advised,
  hotkey,
}: {
  kind: string;
  ware: Ware;
  advised?: boolean;
  hotkey: KeyAction;
}) {
  const hud = useHud();
  const tool = hud.tool.value;
  const { cost, count, range, denial } = ware;
  const affordable = useAffordable(cost);
  const preview = (shown: number | null) => () => {
    if (hud.selection.value?.kind === "cell") hud.previewRange.value = shown;
  };
  return (
    <Button
      class="hud-card"
      label={t("shop.card", { name: className(kind), cost, count, most: MOST_OF_A_CLASS })}
      aria-pressed={tool?.kind === "build" && tool.tower === kind}
      data-advised={advised}
      data-short={!affordable || !!denial}
      onPress={() => hud.pick(kind)}
      onPointerEnter={preview(range)}
      onFocus={preview(range)}
      onPointerLeave={preview(null)}
      onBlur={preview(null)}
    >
      <Portrait of={towerFigure(kind, PLAIN)} />
      <strong aria-hidden="true">{className(kind)}</strong>
      <span class="hud-price" aria-hidden="true">
        {denial ? t("shop.full") : <Price of={cost} />}
      </span>
      <small aria-hidden="true">{`${count}/${MOST_OF_A_CLASS}`}</small>
      <Key of={hotkey} />
    </Button>
  );
}
