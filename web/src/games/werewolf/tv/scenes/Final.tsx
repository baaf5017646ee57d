import { Crown } from "lucide-preact";
import type { Final as Ending, House, Role, Team } from "../../../../protocol";
import type { Mark } from "../../../../screens/tv/roster/HomeTile";
import { usePage } from "../../../../screens/tv/roster/pages";
import { Roster } from "../../../../screens/tv/roster/Roster";
import { FittedHeadline } from "../../../../screens/tv/scenes/Headline";
import { RolePortrait } from "../../art/RolePortrait";
import { Stamp } from "../../art/Stamp";
import { SIDE_OF } from "../../roles";
import { endingText } from "../../terms";
import { HouseTile } from "../HouseTile";
import { t } from "../locales";
import { Oracles } from "./Oracles";
import { WinnersFestival } from "./WinnersFestival";
import "./Final.css";
import "./sky.css";

const SCENE_MS = 12_000;
const MOST_CARDS = 3;
const MOST_JESTERS_NAMED = 4;

function isOfTeam(role: Role | undefined, team: Team | null): role is Role {
  const side = role && SIDE_OF[role];
  return (side === "turning" ? "village" : side) === team;
}

/** The winners' scene, the Jester's and the oracles', if there are any. They take turns, and follow the arrow keys. */
export function Final({ final: { winner, jesters, oracles }, houses }: { final: Ending; houses: House[] }) {
  const scenes = ["winners", jesters.length > 0 && "jester", oracles.length > 0 && "oracles"].filter(Boolean);
  const scene = usePage(scenes.length, SCENE_MS, { arrows: true });
  const jesting = scenes[scene] === "jester";

  const crown: Mark = { icon: Crown, text: t("final.won"), tone: "bright" };
  const crowned = (house: House) => (jesting ? house.jester_won : isOfTeam(house.role, winner));
  const cards = [...new Set(houses.filter(crowned).flatMap((house) => house.role ?? []))].slice(
    0,
    MOST_CARDS,
  );
  const named = jesters.slice(0, MOST_JESTERS_NAMED).map((jester) => jester.name);
  const fooled =
    named.join(", ") + (jesters.length > named.length ? ` +${jesters.length - named.length}` : "");
  const headline = () =>
    jesting
      ? { title: t("final.jester"), aside: t("final.fooled", { names: fooled }) }
      : { title: endingText(winner ?? "early"), aside: t(`final.${winner ?? "early"}`) };

  return (
    <div class="stage-scene stage-final">
      {winner && <WinnersFestival of={jesting ? "jester" : winner} />}
      <div class="stage-final-billing">
        {scenes[scene] === "oracles" ? (
          <Oracles oracles={oracles} />
        ) : (
          <div key={scene} class="stage-sky">
            {cards.length > 0 && (
              <div class="stage-final-hand">
                {cards.map((role, index) => (
                  <div key={role} class="stage-card" style={{ "--fan": index - (cards.length - 1) / 2 }}>
                    <RolePortrait role={role} />
                  </div>
                ))}
                {jesting && (
                  <div class="stage-fate-stamp">
                    <Stamp kind="own_victory" />
                  </div>
                )}
              </div>
            )}
            <FittedHeadline say={headline} />
          </div>
        )}
      </div>
      {scenes.length > 1 && (
        <p class="stage-page-badge">{`${t("final.scene")} ${scene + 1}/${scenes.length}`}</p>
      )}
      <Roster
        Tile={HouseTile}
        homes={houses.map((house) => ({ ...house, mark: crowned(house) ? crown : undefined }))}
      />
    </div>
  );
}
