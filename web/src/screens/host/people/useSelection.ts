import { useState } from "preact/hooks";
import { useDesk } from "../useDesk";

export type Selection = ReturnType<typeof useSelection>;

/** Some of the room's members. Anyone who is kicked drops out of it. */
export function useSelection(first: string[] = []) {
  const { members } = useDesk().roll;
  const [ids, setIds] = useState(first);
  const chosen = new Set(ids.filter((id) => members?.[id]?.kicked === false));
  return {
    chosen,
    /** Adds them, or drops them if all were chosen already. */
    toggle(some: string[]) {
      const had = some.every((id) => chosen.has(id));
      setIds(had ? ids.filter((id) => !some.includes(id)) : [...chosen, ...some]);
    },
    clear: () => setIds([]),
  };
}
