import { Check, Hourglass, WifiOff } from "lucide-preact";
import type { PlayerView } from "../../protocol";
import { useHud } from "../hud";
import { t } from "../locales";
import { Price } from "../parts/marks";
import { Seat } from "./Seat";

const ICONS = { away: WifiOff, ready: Check, preparing: Hourglass };

/** An arena's players: who is here, who is ready, and what each has to spend. */
export function Players() {
  const players = Object.entries(useHud().state.players.value);
  return (
    <ul class="hud-players" aria-label={t("together.players")}>
      {players.map(([seat, player]) => (
        <Player key={seat} seat={Number(seat)} {...player} />
      ))}
    </ul>
  );
}

function Player({ seat, present, ready }: PlayerView & { seat: number }) {
  const hud = useHud();
  const own = seat === hud.state.seat;
  const standing = !present ? "away" : hud.fighting.value ? null : ready ? "ready" : "preparing";
  const Icon = standing && ICONS[standing];
  return (
    <li data-own={own} data-standing={standing}>
      <Seat of={seat} />
      <bdi>{own ? t("together.you") : hud.nameOf(seat)}</bdi>
      <Purse seat={seat} />
      {Icon && <Icon size="1.15em" role="img" aria-label={t(`together.standing.${standing}`)} />}
    </li>
  );
}

const Purse = ({ seat }: { seat: number }) => <Price of={useHud().state.purses.value[seat] ?? 0} />;
