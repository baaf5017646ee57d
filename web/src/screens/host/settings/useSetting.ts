import type { Customs } from "../../../protocol";
import { useDraft } from "../controls/useDraft";
import { useDesk } from "../useDesk";

/** One of the room's customs, and the way to change it alone. */
export function useSetting<K extends keyof Customs>(custom: K) {
  const desk = useDesk();
  return useDraft((desk.view.customs as Customs)[custom], (next) => desk.changeSettings({ [custom]: next }));
}
