import { HouseArt } from "../../../../platform/art/HouseArt";
import { twoLineWidth } from "../../../../platform/ui/textWidth";
import type { House } from "../../../../protocol";
import { RolePortrait } from "../../art/RolePortrait";
import { Stamp, type StampKind } from "../../art/Stamp";
import { roleName } from "../../terms";
import "./Fate.css";

interface Props {
  house: House;
  /** Its light gutters and goes out before the hall's eyes. */
  dying: boolean;
  stamp?: StampKind;
}

/** A house in the spotlight: the light, then the stamp, then the role if it is public. `--fate` is its size. */
export function Fate({ house, dying, stamp }: Props) {
  return (
    <div class="stage-fate" data-dying={dying} data-carded={Boolean(house.role)}>
      <div class="stage-fate-house">
        <HouseArt seed={house.id} lit={false} />
        {(house.alive || dying) && (
          <div class="stage-fate-light">
            <HouseArt seed={house.id} lit />
          </div>
        )}
        {stamp && (
          <div key={stamp} class="stage-fate-stamp">
            <Stamp kind={stamp} />
          </div>
        )}
      </div>
      {house.role && (
        <div class="stage-fate-card stage-card">
          <RolePortrait role={house.role} />
          <p style={{ "--ems": twoLineWidth(roleName(house.role)) }}>{roleName(house.role)}</p>
        </div>
      )}
    </div>
  );
}
