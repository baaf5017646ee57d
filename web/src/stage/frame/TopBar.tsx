import { useComputed } from "@preact/signals";
import { words } from "../../lang/language";
import { phaseNames } from "../../lang/terms";
import type { Link } from "../../net/link";
import type { PhaseView, RoomCard } from "../../protocol";
import { StageSound } from "../../sound/StageSound";
import { typedAddress } from "./address";
import { Clock } from "./Clock";
import { Tools } from "./Tools";
import "./TopBar.css";

const texts = words(
  {
    night: (round: number) => `${round}. Gece`,
    day: (round: number) => `${round}. Gündüz`,
    living: (alive: number, all: number) => `${alive}/${all} hayatta`,
    code: "Oda kodu",
  },
  {
    night: (round) => `Night ${round}`,
    day: (round) => `Day ${round}`,
    living: (alive, all) => `${alive}/${all} alive`,
    code: "Room code",
  },
);

function hourOf({ name, round }: PhaseView): string {
  if (name === "night") return texts().night(round);
  if (name === "intro" || name === "final") return phaseNames()[name];
  return `${texts().day(round)} · ${phaseNames()[name]}`;
}

/** What never moves: the hour, the clock and the code. `raised` lifts it over a layer. */
export function TopBar({ link, room, raised }: { link: Link; room: RoomCard; raised: boolean }) {
  const phase = useComputed(() => link.view.value?.phase).value;
  const houses = Object.values(useComputed(() => link.view.value?.houses).value ?? {});
  const playing = phase && phase.name !== "lobby";
  return (
    <header class="stage-bar" data-raised={raised}>
      {playing && (
        <p class="stage-tab stage-hour">
          <strong>{hourOf(phase)}</strong>
          <span>{texts().living(houses.filter((house) => house.alive).length, houses.length)}</span>
        </p>
      )}
      <Clock link={link} />
      <div class="stage-corner">
        <Tools />
        <StageSound link={link} />
        {(playing || raised) && (
          <section class="stage-tab stage-code" aria-label={texts().code}>
            <strong>{room.code}</strong>
            <span class="stage-one-line">{typedAddress(room)}</span>
          </section>
        )}
      </div>
    </header>
  );
}
