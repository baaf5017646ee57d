import { addRefusalTexts } from "../platform/i18n/refusals";
import type { AwardLooks } from "./ceremony/awardLooks";
import type { HostPart } from "./host/hostPart";
import type { Manifest, RoomlessGame } from "./manifest";
import type { Storyteller } from "./story/storyteller";
import type { TvPart } from "./tv/tvPart";

interface Parts {
  host: HostPart;
  tv: TvPart;
  awards: AwardLooks;
  storyteller: Storyteller<never>;
}

let manifests: readonly Manifest[] = [];
let roomless: readonly RoomlessGame[] = [];
const loaded = new Map<string, Partial<Parts>>();

/** The entry point calls it once, before anything is drawn. */
export function registerGames(games: readonly Manifest[], withoutRoom: readonly RoomlessGame[] = []): void {
  manifests = games;
  roomless = withoutRoom;
  for (const { refusals } of games) if (refusals) addRefusalTexts(refusals);
}

export const allGames = () => manifests;

export const roomlessGames = () => roomless;

/** What a new room is offered first, and what a screen shows until it hears of its room. */
export const firstGame = () => manifests[0] as Manifest;

export const gameNamed = (id: string | null | undefined) => manifests.find((game) => game.id === id);

/** Fetches every game's part of one screen, so that a room changes its game with no wait. */
export async function loadParts(screen: "host" | "tv"): Promise<void> {
  await load((game) => [game[screen](), game.story?.storyteller(), game.awards?.()]);
}

/** A phone needs no other part, and these only for the ceremony. */
export const loadAwards = () => load((game) => [game.awards?.()]);

async function load(partsOf: (game: Manifest) => (Promise<Partial<Parts>> | undefined)[]): Promise<void> {
  await Promise.all(
    manifests.map(async (game) => {
      const parts = await Promise.all(partsOf(game));
      loaded.set(game.id, Object.assign({}, loaded.get(game.id), ...parts));
    }),
  );
}

/** One of the parts that `loadParts` has fetched. */
export const partOf = <Name extends keyof Parts>(game: string, name: Name) => loaded.get(game)?.[name];
