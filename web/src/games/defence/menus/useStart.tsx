import { useRef } from "preact/hooks";
import { useRequest } from "../../../screens/host/account/useRequest";
import { startRun } from "../net/api";
import type { NewRun } from "../protocol";
import { choose } from "./choices";
import { replaceWith } from "./places";

/** Starts a run and goes to its battle, once however often it is asked meanwhile. */
export function useStart() {
  const { busy, refusal, run } = useRequest();
  const asked = useRef(false);

  async function start(setup: NewRun): Promise<void> {
    if (asked.current) return;
    asked.current = true;
    const request = startRun(setup);
    await run(request, ({ id }) => {
      choose({ started: { id, setup } });
      replaceWith("battle", id);
    });
    asked.current = (await request).refusal === undefined;
  }
  return { busy, refusal, start };
}
