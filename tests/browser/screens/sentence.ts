// The story's sentences, bundled with the switch that a room's link would throw.
export { wording } from "../../../web/src/platform/i18n/wording";
export * from "../../../web/src/games/werewolf/story/words/sentence";
