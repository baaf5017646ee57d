import type { AnyView } from "../../../platform/net/view";
import type { Command, MaskedName, Named } from "../../../protocol";
import { t } from "../locales";
import { seats } from "../roster";
import type { Desk } from "../useDesk";
import { villageName } from "./villageNames";

/** In the order in which they came, so that a new one moves no row from under the thumb. */
export const pendingNames = (view: AnyView): MaskedName[] =>
  Object.values(view.veiled ?? {})
    .filter(({ veil }) => veil === "pending")
    .sort((a, b) => Number(a.alias.slice(1)) - Number(b.alias.slice(1)));

export const renaming = (view: AnyView, id: string, name: string): Command =>
  view.members?.[id] ? { type: "rename", member: id, name } : { type: "rename_group", seat: id, name };

export const showNames = (desk: Desk, names: Named[]) =>
  desk.send({ type: "show_names", ids: names.map(({ id }) => id), shown: true });

// Undoing either edit puts the name on the stage. If it was not there before, the button says so.

export async function hideName(desk: Desk, { id }: Named): Promise<boolean> {
  const undoLabel = desk.view.veiled?.[id] && t("nameEdits.show");
  const done = await desk.send({ type: "show_names", ids: [id], shown: false });
  const undo: Command = { type: "show_names", ids: [id], shown: true };
  if (done)
    desk.notice.value = {
      text: t("nameEdits.hidden", { alias: desk.view.veiled?.[id]?.alias ?? "" }),
      undo,
      undoLabel,
    };
  return done;
}

export async function giveVillageName(desk: Desk, { id, name: old }: Named): Promise<boolean> {
  const { view } = desk;
  const taken = [...Object.values(view.members ?? {}), ...seats(view)].map(({ name }) => name);
  const name = villageName(view.members?.[id] ? "person" : "group", taken);
  const undoLabel = view.veiled?.[id] && t("nameEdits.showOld");
  const done = await desk.send(renaming(view, id, name));
  if (done)
    desk.notice.value = { text: t("nameEdits.renamed", { name }), undo: renaming(view, id, old), undoLabel };
  return done;
}
