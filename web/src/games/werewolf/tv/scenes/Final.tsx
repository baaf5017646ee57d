import { Crown } from "lucide-preact";
import type { Final as Ending, House } from "../../../../protocol";
import type { Mark } from "../../../../screens/tv/roster/HomeTile";
import { usePage } from "../../../../screens/tv/roster/pages";
import { Roster } from "../../../../screens/tv/roster/Roster";
import { FittedHeadline } from "../../../../screens/tv/scenes/Headline";
import { RolePortrait } from "../../art/RolePortrait";
import { Stamp } from "../../art/Stamp";
import { HouseTile } from "../HouseTile";
import { t } from "../locales";
import { type Honour, honoursOf } from "./honours";
import { Oracles } from "./Oracles";
import { WinnersFestival } from "./WinnersFestival";
import "./Final.css";
import "./sky.css";

const SCENE_MS = 12_000;
const MOST_CARDS = 3;

/** The winners' scene, the loners' and the oracles', if there are any. They take turns, and follow the arrow keys. */
export function Final({ final, houses }: { final: Ending; houses: House[] }) {
  const honours = honoursOf(final, houses);
  const scenes = honours.length + Number(final.oracles.length > 0);
  const scene = usePage(scenes, SCENE_MS, { arrows: true });
  const { festival, seats, say } = (honours[scene] ?? honours[0]) as Honour;

  const crown: Mark = { icon: Crown, text: t("final.won"), tone: "bright" };
  const crowned = new Set(seats.map(({ id }) => id));
  const cards = [...new Set(seats.flatMap((house) => house.role ?? []))].slice(0, MOST_CARDS);

  return (
    <div class="stage-scene stage-final">
      {festival && <WinnersFestival of={festival === "alone" ? "jester" : festival} />}
      <div class="stage-final-billing">
        {scene === honours.length ? (
          <Oracles final={final} />
        ) : (
          <div key={scene} class="stage-sky">
            {cards.length > 0 && (
              <div class="stage-final-hand">
                {cards.map((role, index) => (
                  <div key={role} class="stage-card" style={{ "--fan": index - (cards.length - 1) / 2 }}>
                    <RolePortrait role={role} />
                  </div>
                ))}
                {festival === "alone" && (
                  <div class="stage-fate-stamp">
                    <Stamp kind="own_victory" />
                  </div>
                )}
              </div>
            )}
            <FittedHeadline say={say} />
          </div>
        )}
      </div>
      {scenes > 1 && <p class="stage-page-badge">{`${t("final.scene")} ${scene + 1}/${scenes}`}</p>}
      <Roster
        Tile={HouseTile}
        homes={houses.map((house) => ({ ...house, mark: crowned.has(house.id) ? crown : undefined }))}
      />
    </div>
  );
}
