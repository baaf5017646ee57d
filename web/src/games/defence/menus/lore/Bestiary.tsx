import { useMemo, useState } from "preact/hooks";
import { Sheet } from "../../../../platform/ui/Sheet";
import { AnimatedFigure } from "../../art/AnimatedFigure";
import { enemyFigure } from "../../art/enemies";
import { markIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import { posed } from "../../art/pose";
import type { Catalogue, EnemyKind } from "../../protocol";
import { describeEnemy, enemyLore, enemyName } from "../../texts";
import { t } from "../locales";
import { Lines } from "../parts/Facts";

const RANKS = ["normal", "mini_boss", "boss"] as const;

function Card({ enemy, onOpen }: { enemy: EnemyKind; onOpen(): void }) {
  const figure = enemyFigure(enemy.id);
  const picture = useMemo(() => <Picture of={posed(figure, "idle", 0)} box={figure.box} />, [figure]);
  return (
    <button type="button" class="menus-beast menus-paper menus-pressable" onClick={onOpen}>
      {picture}
      {enemyName(enemy.id)}
      <span>
        {enemy.flying && <Picture of={markIcon("flying")} />}
        {enemy.camouflaged && <Picture of={markIcon("camouflaged")} />}
      </span>
    </button>
  );
}

export function Bestiary({ catalogue }: { catalogue: Catalogue }) {
  const [open, setOpen] = useState<EnemyKind | null>(null);
  return (
    <>
      {RANKS.map((rank) => (
        <section key={rank} class={rank === "normal" ? "menus-beasts" : "menus-beasts great"}>
          <h2 class="menus-heading">{t(`bestiary.ranks.${rank}`)}</h2>
          {catalogue.enemies
            .filter((enemy) => enemy.rank === rank)
            .map((enemy) => (
              <Card key={enemy.id} enemy={enemy} onOpen={() => setOpen(enemy)} />
            ))}
        </section>
      ))}
      {open && (
        <Sheet title={enemyName(open.id)} onClose={() => setOpen(null)}>
          <article class="menus-specimen menus-paper">
            <AnimatedFigure figure={enemyFigure(open.id)} action="walk" class="menus-model" />
            <p class="muted">{enemyLore(open.id)}</p>
            <Lines of={describeEnemy(open, catalogue)} />
          </article>
        </Sheet>
      )}
    </>
  );
}
