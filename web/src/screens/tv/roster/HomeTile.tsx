import { type LucideIcon, Skull } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { HouseArt } from "../../../platform/art/HouseArt";
import type { Named } from "../../../protocol";
import { FittedName } from "../FittedName";
import { t } from "../locales";
import "./HomeTile.css";

/** A sign hung on a house. */
export interface Mark {
  icon: LucideIcon;
  text: string;
  tone: "good" | "bright" | "faint";
}

export interface Home extends Named {
  alive: boolean;
  mark?: Mark;
  /** Unlit though alive: in the lobby, nobody is at home. */
  empty?: boolean;
}

interface Props extends Home {
  /** A card that is turned face up before the house. Its title takes the sign. */
  card?: { title: string; picture: ComponentChildren };
}

export function HomeTile({ id, name, alive, card, mark, empty }: Props) {
  const lit = alive && !empty;
  const Icon = mark?.icon ?? (alive ? undefined : Skull);
  const sign = card ? card.title : alive ? mark?.text : t("homeTile.dead");
  return (
    <div class="stage-home" data-alive={alive} data-lit={lit} data-unmasked={Boolean(card)}>
      <p class="stage-home-name">
        <FittedName name={name} />
      </p>
      <div class="stage-home-plot">
        <div class="stage-home-house">
          <HouseArt seed={id} lit={lit} />
        </div>
        {card && <div class="stage-home-card stage-card">{card.picture}</div>}
        {sign && (
          <p key={sign} class="stage-home-sign" data-tone={mark?.tone ?? "faint"}>
            {Icon && <Icon size="1em" strokeWidth={2.75} aria-hidden="true" />}
            <span class="stage-one-line">{sign}</span>
            {card && (
              <span class="visually-hidden">
                {[!alive && t("homeTile.dead"), mark?.text].filter(Boolean).join(", ")}
              </span>
            )}
          </p>
        )}
      </div>
    </div>
  );
}
