import { Check, Lock } from "lucide-preact";
import { useState } from "preact/hooks";
import { Sheet } from "../../../../platform/ui/Sheet";
import { talentIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import { NODE_COSTS } from "../../constants";
import { branchName, denialText, describeEffects, talentName } from "../../texts";
import { useHud } from "../hud";
import { t } from "../locales";
import { Mark } from "../parts/marks";
import "./TalentSheet.css";

export function TalentSheet({ onClose }: { onClose(): void }) {
  const hud = useHud();
  const hero = hud.state.hero.value;
  const kind = hud.catalogue.heroes.find(({ id }) => id === hero?.kind);
  const [[column, row], choose] = useState<[number, number]>(() => {
    const open = Math.max(0, hero?.lessons.findIndex((lesson) => lesson && !lesson.denial) ?? 0);
    return [open, Math.min(hero?.talents[open] ?? 0, NODE_COSTS.length - 1)];
  });
  const branch = kind?.branches[column];
  const node = branch?.nodes[row];
  if (!hero || !kind || !branch || !node) return null;

  const stateOf = (across: number, down: number) => {
    const learnt = hero.talents[across] ?? 0;
    return down < learnt ? "learnt" : down === learnt ? "next" : "locked";
  };
  const state = stateOf(column, row);
  const denial =
    hero.lessons[column]?.denial ?? (hero.points < (NODE_COSTS[row] ?? 0) && "not_enough_points");
  const obstacle = state === "next" ? denial && denialText(denial) : t(`talents.${state}`);

  const footer = (
    <div class="hud-lesson">
      <p aria-live="polite">
        <strong>{talentName(kind.id, branch.id, node.id)}</strong>{" "}
        {describeEffects(node.effects, hud.catalogue).join(" · ")} {obstacle && <em>{obstacle}</em>}
      </p>
      <button
        type="button"
        class="button primary"
        aria-disabled={!!obstacle}
        onClick={() => obstacle || hud.order({ type: "learn", branch: column })}
      >
        {t("talents.learn")}
      </button>
    </div>
  );
  return (
    <Sheet title={t("talents.heading", { points: hero.points })} onClose={onClose} footer={footer}>
      <div class="hud-talents">
        {kind.branches.map(({ id, nodes }, across) => (
          <div key={id}>
            <h3>{branchName(kind.id, id)}</h3>
            {nodes.map((one, down) => {
              const [name, cost = 0] = [talentName(kind.id, id, one.id), NODE_COSTS[down]];
              const standing = stateOf(across, down);
              return (
                <button
                  key={one.id}
                  type="button"
                  aria-pressed={across === column && down === row}
                  data-state={standing}
                  onClick={() => choose([across, down])}
                >
                  <Picture of={talentIcon(kind.id, across, down)} />
                  <span class="visually-hidden">{t("talents.node", { name, cost, standing })}</span>
                  <small aria-hidden="true">
                    {standing === "learnt" && <Check size="1.2em" />}
                    {standing === "locked" && <Lock size="1em" />}
                    {standing === "next" && <Mark of="hero_point" />}
                    {standing !== "learnt" && cost}
                  </small>
                </button>
              );
            })}
          </div>
        ))}
      </div>
    </Sheet>
  );
}
