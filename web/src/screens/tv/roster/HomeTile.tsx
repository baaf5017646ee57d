import { type LucideIcon, Skull } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { RolePortrait } from "../../../games/werewolf/art/RolePortrait";
import { roleNames } from "../../../games/werewolf/terms";
import { HouseArt } from "../../../platform/art/HouseArt";
import { words } from "../../../platform/i18n/language";
import type { House } from "../../../protocol";
import { FittedName } from "../FittedName";
import "./HomeTile.css";

/** A sign hung on a house. */
export interface Mark {
  icon: LucideIcon;
  text: string;
  tone: "good" | "bright" | "faint";
}

export interface Home extends House {
  mark?: Mark;
  /** Unlit though alive: in the lobby, nobody is at home. */
  empty?: boolean;
}

const dead = words("Öldü", "Dead");

export function HomeTile({ id, name, alive, role, mark, empty }: Home) {
  const lit = alive && !empty;
  const portrait = useMemo(() => role && <RolePortrait role={role} />, [role]);
  const Icon = mark?.icon ?? (alive ? undefined : Skull);
  const sign = role ? roleNames()[role] : alive ? mark?.text : dead();
  return (
    <div class="stage-home" data-alive={alive} data-lit={lit} data-unmasked={Boolean(role)}>
      <p class="stage-home-name">
        <FittedName name={name} />
      </p>
      <div class="stage-home-plot">
        <div class="stage-home-house">
          <HouseArt seed={id} lit={lit} />
        </div>
        {portrait && <div class="stage-home-card stage-card">{portrait}</div>}
        {sign && (
          <p key={sign} class="stage-home-sign" data-tone={mark?.tone ?? "faint"}>
            {Icon && <Icon size="1em" strokeWidth={2.75} aria-hidden="true" />}
            <span class="stage-one-line">{sign}</span>
            {role && (
              <span class="visually-hidden">{[!alive && dead(), mark?.text].filter(Boolean).join(", ")}</span>
            )}
          </p>
        )}
      </div>
    </div>
  );
}
