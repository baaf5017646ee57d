import { useHud } from "../hud";
import { t } from "../locales";
import { Button } from "../parts/Button";
import { Key } from "../parts/marks";

/** An arena's wave button. A second press takes the first back. */
export function Ready() {
  const hud = useHud();
  const { next, me, players, seat } = hud.state;
  const [wave, ready] = [next.value?.number, !!me.value?.ready];
  const barred = !wave || hud.fighting.value;
  const awaited = Object.entries(players.value)
    .filter(([other, player]) => Number(other) !== seat && player.present && !player.ready)
    .map(([other]) => hud.nameOf(Number(other)));
  const words = ready
    ? t("together.awaited", { name: awaited[0] ?? "", more: Math.max(0, awaited.length - 1) })
    : t(!wave ? "waves.last" : barred ? "waves.wait" : "together.amReady");
  return (
    <Button
      class={ready ? "hud-call" : "hud-call lit"}
      aria-disabled={barred}
      data-due={!barred && !ready}
      data-ready={ready}
      onPress={() => hud.callWave()}
    >
      <strong>{words}</strong>{" "}
      <small>{ready ? t("together.notReady") : wave && t("top.endlessWave", { wave })}</small>
      <Key of="wave" />
    </Button>
  );
}
