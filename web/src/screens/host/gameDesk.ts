import type { ComponentType } from "preact";

/** The parts of the desk that belong to a game. The frame, the people and the show are the room's. */
export interface GameDesk {
  /** The lobby's steps after the first, which is joining. */
  LobbyTab: ComponentType;
  SetupTab: ComponentType;
  PlayTab: ComponentType;
  LobbyBar: ComponentType;
  PlayBar: ComponentType<{ onGuide(): void }>;
}
