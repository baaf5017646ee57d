import { call } from "../../../../platform/net/api";
import { useApi } from "../../../../platform/net/query";
import type { LobbyCommand, LobbyView, NewLobby } from "../../protocol";

const LOBBIES = "defence/lobbies";

/** The one in which this player has a seat, from any device. */
export const useOwnLobby = () =>
  useApi(["defence lobby", "own"], () => call<LobbyView | null>("GET", `${LOBBIES}/own`)).data;

export const createLobby = (wanted: NewLobby) => call<LobbyView>("POST", LOBBIES, wanted);

/** The server holds its answer a little, until the lobby differs from the known revision. */
export const fetchLobby = (code: string, known = -1) =>
  call<LobbyView>("GET", `${LOBBIES}/${code}?known=${known}`);

export const tellLobby = (code: string, command: LobbyCommand) =>
  call<LobbyView>("POST", `${LOBBIES}/${code}`, command);

/** It arrives even from a page that is closing. */
export function stepOut(code: string): void {
  const body = JSON.stringify({ type: "step_out" } satisfies LobbyCommand);
  const headers = { "Content-Type": "application/json" };
  fetch(`/api/${LOBBIES}/${code}`, { method: "POST", headers, body, keepalive: true }).catch(() => {});
}
