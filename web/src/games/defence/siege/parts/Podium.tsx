import { useMemo } from "preact/hooks";
import type { TableRank } from "../../../../protocol";
import { heroFigure } from "../../art/heroes";
import { medalIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import { posed } from "../../art/pose";
import { t } from "./locales";
import { ON_PODIUM, unveiledAt } from "./timing";
import "./Podium.css";

const CHAMPIONS = ["knight", "storm_seer", "red_chief"];
const MEDALS = ["gold", "silver", "bronze"];

/** A keep for each of the best three, manned from third to first, or all at once if it is `still`. */
export function Podium({ of, still = false }: { of: TableRank[]; still?: boolean }) {
  return (
    <ol class="siege-podium" aria-label={t("podium")}>
      {of.slice(0, ON_PODIUM).map(({ id, name, rank, score }, place) => (
        <li key={id} data-rank={rank} style={{ "--at": `${still ? 0 : unveiledAt(rank)}ms` }}>
          <Champion kind={CHAMPIONS[place] as string} />
          <div>
            <b>
              <Picture of={medalIcon(MEDALS[rank - 1] as string)} />
              {rank}
            </b>{" "}
            <bdi>{name}</bdi> <small>{t("score", { score })}</small>
          </div>
        </li>
      ))}
    </ol>
  );
}

function Champion({ kind }: { kind: string }) {
  const drawing = useMemo(() => posed(heroFigure(kind, [4, 2, 0]), "idle", 0), [kind]);
  return <Picture of={drawing} box={[-42, -68, 84, 70]} />;
}
