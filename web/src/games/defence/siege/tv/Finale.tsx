import { useEffect, useState } from "preact/hooks";
import type { Link } from "../../../../platform/net/link";
import type { TableRank } from "../../../../protocol";
import { Festival } from "../../../../screens/tv/scenes/Festival";
import { Headline } from "../../../../screens/tv/scenes/Headline";
import { t as partText } from "../parts/locales";
import { Podium } from "../parts/Podium";
import { ON_PODIUM, unveiledAt } from "../parts/timing";
import { figure } from "../parts/words";
import { inRankOrder, useSiege } from "../view";
import { t } from "./locales";
import "./Finale.css";

const RUNNERS_UP = 7;

/** The game whose podium this TV has shown. It is not unveiled anew after a scoreboard. */
let celebrated: string | undefined;

function titleOf([winner, second]: TableRank[]): string {
  return second?.rank === 1 ? t("finale.shared") : t("finale.wins", { name: winner?.name ?? "" });
}

export function Finale({ link }: { link: Link }) {
  const podium = useSiege(link, "podium") ?? [];
  const game = useSiege(link, "game");
  const rest = inRankOrder(useSiege(link, "tables")).filter(
    ({ score }, place) => score && place >= ON_PODIUM,
  );
  const [still] = useState(celebrated === game);
  useEffect(() => {
    celebrated = game;
  }, [game]);

  if (podium.length === 0) {
    return (
      <div class="stage-scene siege-centred">
        <Headline say={() => ({ motif: "lantern", title: partText("over"), aside: t("finale.scoreless") })} />
      </div>
    );
  }
  return (
    <div class="stage-scene siege-finale" style={{ "--climax": `${still ? 0 : unveiledAt(1)}ms` }}>
      <p aria-hidden="true">{partText("suspense")}</p>
      <div class="siege-late">
        <Festival of="village" />
        <Headline say={() => ({ title: titleOf(podium) })} />
      </div>
      <div class="siege-square">
        <Podium of={podium} still={still} />
        {rest.length > 0 && (
          <ol class="siege-runners siege-late" aria-label={t("ranking")}>
            {rest.slice(0, RUNNERS_UP).map(({ id, rank, name, score }) => (
              <li key={id}>
                <b>{rank}</b> <bdi class="stage-one-line">{name}</bdi> <span>{figure(score)}</span>
              </li>
            ))}
          </ol>
        )}
      </div>
    </div>
  );
}
