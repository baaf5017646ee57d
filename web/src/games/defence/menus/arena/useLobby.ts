import { useEffect, useRef, useState } from "preact/hooks";
import type { Result } from "../../../../platform/net/api";
import { RETRY_MS } from "../../../../platform/net/retry";
import type { Refusal } from "../../../../protocol";
import type { LobbyView } from "../../protocol";
import { fetchLobby, stepOut } from "./api";

/** After this, a gateway that has not answered is given up. */
const PATIENCE_MS = 6000;

const after = (ms: number) =>
  new Promise<Result<LobbyView>>((done) => setTimeout(done, ms, { refusal: "unavailable" }));

/** Follows a lobby, which also keeps the player's seat in it. Unless `live`, it asks only once. */
export function useLobby(code: string, live = true) {
  const [lobby, setLobby] = useState<LobbyView | null>(null);
  const [fault, setFault] = useState<Refusal | null>(null);
  const latest = useRef(lobby);

  function show(next: LobbyView): void {
    const known = latest.current;
    // A browser that joins becomes a player only then, so a request from before still takes it for a stranger.
    const same = next.revision === known?.revision && (known.you !== null || next.you === null);
    if (same || next.revision < (known?.revision ?? 0)) return;
    latest.current = next;
    setLobby(next);
  }

  useEffect(() => {
    let open = true;
    const leave = () => typeof latest.current?.you === "number" && !latest.current.playing && stepOut(code);
    async function follow() {
      while (open && (live || !latest.current)) {
        const answer = await Promise.race([fetchLobby(code, latest.current?.revision), after(PATIENCE_MS)]);
        setFault(answer.refusal ?? null);
        if (answer.value) show(answer.value);
        else if (answer.refusal === "unavailable") await after(RETRY_MS);
        else return;
      }
    }
    follow();
    addEventListener("pagehide", leave);
    return () => {
      open = false;
      removeEventListener("pagehide", leave);
    };
  }, [code, live]);

  return { lobby, fault, show };
}
