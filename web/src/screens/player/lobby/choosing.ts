import type { Link } from "../../../platform/net/link";
import { inGroups } from "../../../platform/net/reading";
import type { AnyView } from "../../../platform/net/view";
import type { Refusal } from "../../../protocol";

/** In any lobby; during a game the server sends the groups only to a guest who may still pick one. */
export const mayChooseGroup = (view: AnyView) =>
  inGroups(view) && (view.phase?.name === "lobby" || Object.keys(view.groups ?? {}).length > 0);

/** If the room will not let the guest in by themselves, the desks hear where they want to sit. */
export async function sitAt(link: Link, seat: string): Promise<Refusal | null> {
  const refusal = await link.send({ type: "join_group", seat });
  if (refusal && refusal !== "no_such_seat") link.send({ type: "ask_for_group", seat });
  return refusal;
}
