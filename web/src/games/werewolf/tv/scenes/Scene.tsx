import { useMemo } from "preact/hooks";
import { byName } from "../../../../platform/i18n/names";
import type { RoomCard } from "../../../../protocol";
import { Lobby } from "../../../../screens/tv/scenes/Lobby";
import { isSpeech } from "../../autopilot/lines";
import type { WerewolfLink } from "../../view";
import { Speaker } from "../trial/Speaker";
import { Trial } from "../trial/Trial";
import { Final } from "./Final";
import { Square } from "./Square";

export function Scene({ link, room }: { link: WerewolfLink; room: RoomCard }) {
  const view = link.view.value;
  const houses = useMemo(() => Object.values(view?.houses ?? {}).sort(byName), [view?.houses]);
  if (!view?.phase) return null;
  const { phase } = view;
  if (phase.name === "lobby") return <Lobby view={view} room={room} />;
  if (view.final) return <Final final={view.final} houses={houses} />;
  const accused = phase.accused && view.houses?.[phase.accused.id];
  if (accused && isSpeech(phase)) return <Speaker view={view} phase={phase} house={accused} />;
  if (accused) return <Trial view={view} phase={phase} accused={accused} />;
  return <Square view={view} phase={phase} houses={houses} />;
}
