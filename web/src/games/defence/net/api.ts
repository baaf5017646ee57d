import { addRefusalTexts } from "../../../platform/i18n/refusals";
import { call, type Result } from "../../../platform/net/api";
import type { Catalogue, NewRun, Perks, Profile, RunCard } from "../protocol";
import { t } from "./locales";

const refusals = () => t.group("refusals");
export type RunRefusal = keyof ReturnType<typeof refusals>;
addRefusalTexts(refusals);

/** Read at once, so that the secret leaves the address bar and no router drops it. */
let linkSecret = takeLinkSecret();
let following: Promise<Result<null>> | undefined;

// A link that is opened in a tab which already shows the game loads nothing by itself.
addEventListener("hashchange", () => location.hash.startsWith("#player=") && location.reload());

function takeLinkSecret(): string | null {
  const secret = new URLSearchParams(location.hash.slice(1)).get("player");
  if (secret) history.replaceState(history.state, "", location.pathname + location.search);
  return secret;
}

/** Follows a device link first. One that is dead is refused once, and the device stays who it was. */
async function asPlayer<T>(method: string, path: string, body?: object): Promise<Result<T>> {
  if (linkSecret) {
    following ??= call<null>("PUT", "player", { secret: linkSecret });
    const { refusal } = await following;
    following = undefined;
    if (refusal !== "unavailable") linkSecret = null;
    if (refusal) return { refusal };
  }
  return call<T>(method, path, body);
}

export const fetchCatalogue = () => call<Catalogue>("GET", "defence/catalogue");
export const fetchProfile = () => asPlayer<Profile>("GET", "defence/profile");
/** Replaces the player's run, if any. */
export const startRun = (run: NewRun) => asPlayer<RunCard>("POST", "defence/runs", run);
/** All ranks at once. */
export const setPerks = (perks: Perks["perks"]) => asPlayer<Profile>("PUT", "defence/perks", { perks });
/** An address that makes one more device this player. It works once, for ten minutes. */
export const deviceLink = () => asPlayer<{ url: string }>("POST", "device-links/defence");
