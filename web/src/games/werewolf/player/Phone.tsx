import type { ComponentChildren } from "preact";
import { Village } from "../../../platform/art/Village";
import { inGroups } from "../../../platform/net/reading";
import type { PhaseView, View } from "../../../protocol";
import { Lobby } from "../../../screens/player/lobby/Lobby";
import type { SeatedProps } from "../../../screens/player/Seated";
import { skyOf } from "../art/sky";
import { Speech } from "../autopilot/Speech";
import { PhoneVoice } from "../autopilot/voice/PhoneVoice";
import type { WerewolfLink } from "../view";
import { Board } from "./board/Board";
import { Shown } from "./board/Shown";
import { useChoice } from "./choosing/useChoice";
import { useGuess } from "./dead/useGuess";
import { Foot } from "./Foot";
import { t } from "./locales";
import { Notices } from "./Notices";
import { useTaskRead } from "./night/useTaskRead";
import { Discussion } from "./scenes/Discussion";
import { Entranced } from "./scenes/Entranced";
import { Final } from "./scenes/Final";
import { Intro } from "./scenes/Intro";
import { Morning } from "./scenes/Morning";
import { Night } from "./scenes/Night";
import { Dead, Waiting } from "./scenes/Onlooker";
import { Poll } from "./scenes/Poll";
import { Shot } from "./scenes/Shot";
import { Verdict } from "./scenes/Verdict";
import { Vote } from "./scenes/Vote";
import { isUpTonight, type Seat } from "./seat";
import { Declare } from "./secrets/Declare";
import { TopBar } from "./TopBar";
import "../../../screens/player/Phone.css";

const LOBBY: PhaseView = { id: 0, name: "lobby", round: 0 };

interface Props extends SeatedProps<View> {
  /** In a hall of villages: the scene while only others have something to do. */
  waiting?(seat: Seat): ComponentChildren;
}

/** A member's phone: the clock above, one question in the middle, and the role under the thumb. */
export function Phone({ link, view, me, room, waiting }: Props) {
  const phase = view.phase ?? LOBBY;
  const moment = `${phase.id} ${phase.name === "lobby" ? "" : me.seat?.id}`;
  const stored = view.choices?.[me.id] ?? view.night_suspect;
  const choice = useChoice(link, moment, stored, phase.name === "night");
  const task = useTaskRead(me.id, moment);
  const seat: Seat = { view, me, phase, room, choice, task, hunch: useGuess(link, view) };
  const listing = showsList(seat);
  const board = view.customs?.board_on_phones && phase.name !== "lobby";
  return (
    <div class="phone" data-listing={listing} data-board={board}>
      <div class="phone-sky">
        <Village sky={skyOf(phase.name, view.final?.winner)} />
      </div>
      <TopBar link={link} {...seat} />
      <Notices link={link} {...seat} />
      {/* Its sheets open over the page; the wait for their code is no news. */}
      <div hidden>
        <Shown link={link} {...seat} />
        {phase.autopilot && <PhoneVoice {...seat} />}
      </div>
      <main key={moment} class="phone-stage">
        {(phase.name === "waiting" && view.card?.alive && waiting?.(seat)) || sceneOf(seat, link)}
        <Declare link={link} {...seat} />
        {board && !listing && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a long board must scroll by keyboard too
          <div class="phone-panel phone-board-panel" tabIndex={0}>
            <Board {...seat} />
          </div>
        )}
      </main>
      <Foot {...seat} withBoard={Boolean(board) && listing} />
    </div>
  );
}

/** A list leaves the village only a strip. */
function showsList(seat: Seat): boolean {
  const { view, phase } = seat;
  if (phase.name === "lobby") return inGroups(view);
  return phase.name === "night" ? isUpTonight(seat) : view.task?.roll !== undefined;
}

function sceneOf(seat: Seat, link: WerewolfLink) {
  const { card } = seat.view;
  const { name } = seat.phase;
  if (name === "lobby")
    return <Lobby link={link} {...seat} wait={t("phone.wait")} groupHint={t("phone.groupHint")} />;
  if (name === "final") return <Final {...seat} />;
  if (!card) return <Waiting {...seat} />;

  // The dead still hear announcements, and a dead Hunter shoots.
  if (name === "morning") return <Morning {...seat} />;
  if (name === "verdict") return <Verdict {...seat} />;
  if (name === "shot") return <Shot {...seat} />;
  if (name === "defence" || name === "last_words") return <Speech {...seat} />;
  if (!card.alive) return <Dead {...seat} />;
  if (seat.view.entranced) return <Entranced {...seat} />;

  const Living = {
    intro: Intro,
    night: Night,
    discussion: Discussion,
    poll: Poll,
    vote: Vote,
    revote: Vote,
    waiting: Discussion,
  }[name];
  return <Living {...seat} />;
}
