import { Eye } from "lucide-preact";
import type { Link } from "../../../../platform/net/link";
import type { RoomCard, TableRow } from "../../../../protocol";
import { Spectate } from "../../battle/Spectate";
import { useRun } from "../../net/link";
import type { Catalogue } from "../../protocol";
import { inRankOrder, useSiege } from "../view";
import { t } from "./locales";
import { NewsLine } from "./NewsLine";
import { ONE_COLUMN, Ranking, Vitals } from "./Ranking";
import "./Watch.css";

/** The waves: the map where most is happening, the news, and every table's rank. */
export function Watch({ link, room, catalogue }: { link: Link; room: RoomCard; catalogue?: Catalogue }) {
  const tables = inRankOrder(useSiege(link, "tables"));
  const featuredId = useSiege(link, "featured");
  const featured = tables.find(({ id }) => id === featuredId);
  return (
    <div class="stage-scene siege-watch" data-crowded={tables.length > ONE_COLUMN}>
      <div class="siege-spotlight">
        <section class="siege-window" aria-label={t("featured")}>
          <Caption table={featured} />
          <div>
            {featured?.run && catalogue && (
              <Onlooker run={featured.run} room={room.id} catalogue={catalogue} />
            )}
          </div>
        </section>
        <NewsLine link={link} />
      </div>
      <Ranking tables={tables} featured={featuredId} />
    </div>
  );
}

function Caption({ table }: { table?: TableRow }) {
  return (
    <header>
      <Eye size="1em" aria-hidden="true" />
      <h2 class="stage-one-line">{table?.name ?? t("featured")}</h2>
      {table && <Vitals table={table} />}
    </header>
  );
}

/** Silent, since the desk's levels do not reach a battle's own sounds. */
function Onlooker({ run, room, catalogue }: { run: string; room: string; catalogue: Catalogue }) {
  return <Spectate link={useRun(run, { room })} catalogue={catalogue} silent />;
}
