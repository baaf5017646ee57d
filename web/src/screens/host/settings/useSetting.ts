import type { RoomSettings } from "../../../protocol";
import { useDraft } from "../controls/useDraft";
import { useDesk } from "../useDesk";

/** One of the room's settings, and the way to change it alone. */
export function useSetting<K extends keyof RoomSettings>(setting: K) {
  const desk = useDesk();
  return useDraft((desk.view.customs as RoomSettings)[setting], (next) =>
    desk.changeSettings({ [setting]: next }),
  );
}
