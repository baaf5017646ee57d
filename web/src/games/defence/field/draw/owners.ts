import { seatColour } from "../../art/seats";
import { FOOT } from "../model/bodies";
import { footRing } from "../stamps/marks";
import { ownFrame, ownPin, ownTile, seatBadge } from "../stamps/seats";
import { sway, type View } from "./view";

/** Under the figures: a tile for each of one's own towers, and a ring for another's hero. */
export function drawStands({ painter, world }: View): void {
  const { mode, state } = world.session;
  if (mode === "solo") return;
  for (const unit of world.units.values()) {
    const { player, x, y } = unit;
    if (player === null || unit === world.hero) continue;
    if (!unit.tower) painter.put(footRing(seatColour(player)), x, y + FOOT, 0.85, 0.75);
    else if (player === state.seat) painter.put(ownTile(player), x, y);
  }
}

/** Over them: a frame for one's own towers, and the seat's number on all that is another's. */
export function drawBadges(view: View): void {
  const { painter, world } = view;
  const { mode, state } = world.session;
  if (mode === "solo") return;
  for (const { player, tower, x, y, top } of world.units.values()) {
    if (player === null) continue;
    const own = player === state.seat;
    if (tower && own) painter.put(ownFrame, x, y);
    else if (tower) painter.put(seatBadge(player), x + 15, y + 13, 1, 0.85);
    else if (!own) painter.put(seatBadge(player), x, top - 12, 1, 1.2);
  }
  const { hero } = world;
  if (hero) painter.put(ownPin(state.seat), hero.x, hero.top - 16 + sway(view, 4) * 3);
}
