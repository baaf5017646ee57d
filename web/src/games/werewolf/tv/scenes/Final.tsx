import { Crown } from "lucide-preact";
import { tonedWords } from "../../../../platform/i18n/wording";
import type { Final as Ending, House, Role, Team } from "../../../../protocol";
import type { Mark } from "../../../../screens/tv/roster/HomeTile";
import { usePage } from "../../../../screens/tv/roster/pages";
import { Roster } from "../../../../screens/tv/roster/Roster";
import { FittedHeadline } from "../../../../screens/tv/scenes/Headline";
import { RolePortrait } from "../../art/RolePortrait";
import { Stamp } from "../../art/Stamp";
import { SIDE_OF } from "../../roles";
import { endings } from "../../terms";
import { HouseTile } from "../HouseTile";
import { Oracles } from "./Oracles";
import { WinnersFestival } from "./WinnersFestival";
import "./Final.css";

const SCENE_MS = 12_000;
const MOST_CARDS = 3;
const MOST_JESTERS_NAMED = 4;

const texts = tonedWords(
  (either) => ({
    village: "Son vampir de gitti. Bu gece herkes rahat uyuyacak.",
    vampires: "Köyde artık güneş doğmayacak.",
    early: "Kazanan yok, ama bütün roller ortada.",
    jester: "Son gülen Joker oldu",
    fooled: (names: string) =>
      either(`${names} kendini astırmayı başardı.`, `${names} kendini sürgün ettirmeyi başardı.`),
    won: "Kazandı",
    scene: "Sahne",
  }),
  (either) => ({
    village: "The last vampire is gone. Everyone sleeps soundly tonight.",
    vampires: "The sun will not rise here again.",
    early: "Nobody wins, but every role is on the table.",
    jester: "The Jester laughs last",
    fooled: (names) =>
      either(
        `${names} tricked the village into a hanging.`,
        `${names} set out to be banished, and the village obliged.`,
      ),
    won: "Won",
    scene: "Scene",
  }),
);

function isOfTeam(role: Role | undefined, team: Team | null): role is Role {
  const side = role && SIDE_OF[role];
  return (side === "turning" ? "village" : side) === team;
}

/** The winners' scene, the Jester's and the oracles', if there are any. They take turns, and follow the arrow keys. */
export function Final({ final: { winner, jesters, oracles }, houses }: { final: Ending; houses: House[] }) {
  const say = texts();
  const scenes = ["winners", jesters.length > 0 && "jester", oracles.length > 0 && "oracles"].filter(Boolean);
  const scene = usePage(scenes.length, SCENE_MS, { arrows: true });
  const jesting = scenes[scene] === "jester";

  const crown: Mark = { icon: Crown, text: say.won, tone: "bright" };
  const crowned = (house: House) => (jesting ? house.jester_won : isOfTeam(house.role, winner));
  const cards = [...new Set(houses.filter(crowned).flatMap((house) => house.role ?? []))].slice(
    0,
    MOST_CARDS,
  );
  const named = jesters.slice(0, MOST_JESTERS_NAMED).map((jester) => jester.name);
  const fooled =
    named.join(", ") + (jesters.length > named.length ? ` +${jesters.length - named.length}` : "");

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
            {jesting ? (
              <FittedHeadline title={say.jester} aside={say.fooled(fooled)} />
            ) : (
              <FittedHeadline title={endings()[winner ?? "early"]} aside={say[winner ?? "early"]} />
            )}
          </div>
        )}
      </div>
      {scenes.length > 1 && <p class="stage-page-badge">{`${say.scene} ${scene + 1}/${scenes.length}`}</p>}
      <Roster
        Tile={HouseTile}
        homes={houses.map((house) => ({ ...house, mark: crowned(house) ? crown : undefined }))}
      />
    </div>
  );
}
