import { Zap } from "lucide-preact";
import { openRoom, type Result } from "../../../platform/net/api";
import { Link } from "../../../platform/net/link";
import { recall, remember } from "../../../platform/net/storage";
import type { AnyView } from "../../../platform/net/view";
import type { Host, RoomCard, RoomSettings } from "../../../protocol";
import { allGames } from "../../registry";
import { hostPartOf, type QuickStart } from "../hostPart";
import { useRequest } from "./useRequest";

/** The shortest way to a game, for each game that has one. */
export function QuickStarts({ host }: { host: Host }) {
  const request = useRequest();
  function enter(room: RoomCard) {
    if (!recall("name")) remember("name", host.name);
    location.assign(`/host/${room.code}`);
  }
  return (
    <>
      {allGames().map(({ id }) => {
        const { quickStart } = hostPartOf(id);
        return (
          quickStart && (
            <div key={id} class="desk-stack">
              <button
                type="button"
                class="button primary"
                disabled={request.busy}
                onClick={() => request.run(prepareRoom(id, quickStart), enter)}
              >
                <Zap />
                {quickStart.words().label}
              </button>
              <p class="desk-hint">{quickStart.words().hint}</p>
            </div>
          )
        );
      })}
      {request.refusal}
    </>
  );
}

async function prepareRoom(game: string, { capacity, setUp }: QuickStart): Promise<Result<RoomCard>> {
  const opened = await openRoom(capacity, game, "");
  if (!opened.value) return opened;
  const link = new Link(opened.value.id, "desk");
  const view = await firstView(link);
  const customs = { ...(view?.customs as RoomSettings), host_plays: true, board_on_phones: true };
  const refusal = view
    ? ((await link.send({ type: "set_customs", customs })) ?? (await link.send(setUp(view))))
    : link.refusal.value;
  link.close();
  return refusal ? { refusal } : opened;
}

/** Null if the page is turned away. */
const firstView = (link: Link) =>
  new Promise<AnyView | null>((resolve) => {
    link.view.subscribe((view) => view && resolve(view));
    link.refusal.subscribe((refusal) => refusal && resolve(null));
  });
