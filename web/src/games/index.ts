import type { RoomRefusal } from "../platform/i18n/refusals";
import type { MediaRefusal } from "../platform/media/refusals";
import type { AnyView } from "../platform/net/view";
import type { Refusal } from "../protocol";
import type { Manifest, RoomlessGame } from "../screens/manifest";
import type { SeasonRefusal } from "../screens/season/api";
import type { SiteRefusal } from "../screens/site/api";
import type { TalkRefusal } from "../screens/talk/refusals";
import { defence } from "./defence/manifest";
import type { RunRefusal } from "./defence/net/api";
import { siege } from "./defence/siege/manifest";
import { quiz } from "./quiz/manifest";
import { werewolf } from "./werewolf/manifest";
import { villages } from "./werewolf/villages/manifest";

/** The only list of games, in the order in which a host is offered them. */
export const GAMES = [werewolf, quiz, siege, villages] as const;

/** And those that are played at an address of their own. */
export const ROOMLESS_GAMES: readonly RoomlessGame[] = [defence];

type RefusalOf<Game> = Game extends Manifest<AnyView, infer R> ? R : never;
type Empty<T extends never> = T;

/** Does not compile while the protocol has a refusal for which nobody has words. */
export type RefusalsWithoutText = Empty<
  Exclude<
    Refusal,
    | RoomRefusal
    | TalkRefusal
    | MediaRefusal
    | SeasonRefusal
    | SiteRefusal
    | RunRefusal
    | RefusalOf<(typeof GAMES)[number]>
  >
>;
