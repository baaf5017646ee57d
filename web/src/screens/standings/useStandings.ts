import { standings } from "../../platform/net/api";
import { useResult } from "../../platform/net/useResult";
import type { AnyView } from "../../platform/net/view";

/** The room's standings as they are now. With `top`, only that many rows and the viewer's own. */
export function useStandings(room: string, view: Pick<AnyView, "evening" | "names" | "me">, top?: number) {
  const part = top === undefined ? "" : `?top=${top}&seat=${ownRow(view) ?? "none"}`;
  const version = [view.evening?.revision, view.names, part];
  return useResult("standings", room, version, (id) => standings(id, part));
}

/** The id of a guest's row: their table's, or their own. */
export const ownRow = ({ me }: Pick<AnyView, "me">) => me?.counts_for ?? me?.seat?.id ?? me?.id;
