import { call } from "../../platform/net/api";

/** What the story service keeps for a game. Its shape depends on the kind of game. */
export const fetchStory = (game: string) => call<never>("GET", `games/${game}/story`);
