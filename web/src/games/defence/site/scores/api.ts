import { call } from "../../../../platform/net/api";
import { useApi } from "../../../../platform/net/query";
import type { NewRevival, Replay, Wallet } from "../../../../protocol";
import "../../net/api";
import type { Frame } from "../../protocol";

export const BOARDS = "site/boards/defence";

export const nameGuest = (name: string) => call<null>("PUT", "site/guest-name", { name });
export const fetchReplay = (run: string) => call<Replay>("GET", `site/replays/${run}`);
export const fetchPart = (run: string, part: string) => call<Frame[]>("GET", `site/replays/${run}/${part}`);
export const revive = (revival: NewRevival) => call<Wallet>("POST", "site/revivals", revival);
export const useWallet = () => useApi(["wallet", "own"], () => call<Wallet>("GET", "site/tokens"));
