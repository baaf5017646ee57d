import { Lock, Minus, Plus } from "lucide-preact";
import { perkIcon } from "../../art/icons";
import type { Perk } from "../../protocol";
import { describePerk, perkName } from "../../texts";
import { t } from "../locales";
import { Entry } from "../parts/Entry";

interface Props {
  perk: Perk;
  ranks: number;
  /** Those not yet spent. */
  points: number;
  locked: boolean;
  onChange(ranks: number): void;
}

export function PerkCard({ perk, ranks, points, locked, onChange }: Props) {
  const name = perkName(perk.id);
  const learnable = !locked && ranks < perk.ranks && points >= perk.cost;
  // Not `disabled`, or a keyboard would lose its place at the last rank.
  const button = (to: number, allowed: boolean, label: string) => (
    <button
      type="button"
      class={allowed && to > ranks ? "button primary" : "button"}
      aria-label={label}
      aria-disabled={!allowed}
      onClick={() => allowed && onChange(to)}
    >
      {to > ranks ? <Plus aria-hidden="true" /> : <Minus aria-hidden="true" />}
    </button>
  );

  return (
    <div class={`menus-perk ${ranks ? "menus-paper" : "menus-board"}`}>
      <Entry icon={perkIcon(perk.id)} name={name}>
        <p>{describePerk(perk)}</p>
        <p class="menus-perk-cost muted">
          {locked && <Lock aria-hidden="true" />}
          {locked && perk.needs
            ? t("knowledge.needs", { name: perkName(perk.needs), points: perk.cost })
            : t("knowledge.cost", { points: perk.cost })}
        </p>
      </Entry>
      <div class="menus-perk-ranks">
        {button(ranks - 1, ranks > 0, t("knowledge.unlearn", { name }))}
        <span role="img" aria-label={t("knowledge.ranks", { ranks, most: perk.ranks })}>
          {Array.from({ length: perk.ranks }, (_, index) => (
            <i key={index} class={index < ranks ? "lit" : undefined} />
          ))}
        </span>
        {button(ranks + 1, learnable, t("knowledge.learn", { name }))}
      </div>
    </div>
  );
}
