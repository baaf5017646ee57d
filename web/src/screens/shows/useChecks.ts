import { useEffect, useState } from "preact/hooks";
import type { ShowCheck, ShowPlan } from "../../protocol";
import { checkShow } from "../host/order/api";

const SETTLE_MS = 300;

/** What the server says of each game: asked when anything that bears on them changes, and on coming back to the tab. */
export function useChecks(plan: ShowPlan): ShowCheck["items"] {
  const [checks, setChecks] = useState<ShowCheck["items"]>({});
  const items = plan.items.filter(({ kind }) => kind === "game");
  const bearing = JSON.stringify([items, plan.tables.length, plan.capacity, plan.customs]);
  useEffect(() => {
    let current = true;
    const ask = async () => {
      const { value } = await checkShow({ ...plan, items });
      if (current && value) setChecks(value.items);
    };
    const timer = setTimeout(ask, SETTLE_MS);
    addEventListener("focus", ask);
    return () => {
      current = false;
      clearTimeout(timer);
      removeEventListener("focus", ask);
    };
  }, [bearing]);
  return checks;
}
