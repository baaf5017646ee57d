import { seatColour } from "../../art/seats";
import { useHud } from "../hud";
import { t } from "../locales";
import "./together.css";

/** As on the field: a number for another player, and a tile for oneself. A name stands beside it. */
export function Seat({ of }: { of: number }) {
  const own = of === useHud().state.seat;
  return (
    <span class="hud-seat" data-own={own} style={{ background: seatColour(of) }} aria-hidden="true">
      {of + 1}
    </span>
  );
}

/** Says whose a tower or hero is, unless it is the player's own. */
export function Owner({ of, thing }: { of: { player: number }; thing: "tower" | "hero" }) {
  const hud = useHud();
  if (hud.owns(of)) return null;
  return (
    <p class="hud-owner">
      <Seat of={of.player} /> <span>{t(`together.${thing}`, { name: hud.nameOf(of.player) })}</span>
    </p>
  );
}
