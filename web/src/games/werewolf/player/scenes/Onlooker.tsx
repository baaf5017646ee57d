import { tonedWords } from "../../../../platform/i18n/wording";
import { inGroups } from "../../../../platform/net/reading";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { newestFirst } from "../../view";
import { DeadPanel } from "../dead/DeadPanel";
import type { Seat } from "../seat";
import { prospectOf } from "../secrets/prospects";
import { Announcements } from "./Announcements";

const texts = tonedWords(
  (either) => ({
    dead: either("Öldün", "Artık oyunda değilsin"),
    removed: "Moderatör seni oyundan çıkardı",
    groupRemoved: "Moderatör grubunu oyundan çıkardı",
    watch: "Artık oy veremezsin. Sessiz kal.",
    secret: "Puan alıp alamayacağın rol kartında yazıyor.",
    eyes: "Gece boyunca gözlerini sen de kapalı tut.",
    trial: (accused: string) => `Köy oyluyor: ${accused}`,
    begun: "Oyun başladı",
    noGroup: "Moderatörün seni bir gruba alması bekleniyor",
    nextGame: "Sıradaki oyunda sen de varsın. O zamana kadar sunum ekranından izle.",
    nextGameHere: "Sıradaki oyunda sen de varsın. O zamana kadar buradan izle.",
    arrived: "Köye yeni geldiniz",
    nextPhase: "Bir sonraki aşamadan itibaren siz de oynuyorsunuz.",
  }),
  (either) => ({
    dead: either("You are dead", "You are out of the game"),
    removed: "The moderator took you out of the game",
    groupRemoved: "The moderator took your group out of the game",
    watch: "You have no vote now. Keep silent.",
    secret: "Your role card says whether you can still score.",
    eyes: "Keep your eyes closed through the night, like everyone else.",
    trial: (accused) => `The village is voting on ${accused}`,
    begun: "The game has begun",
    noGroup: "Waiting for the moderator to put you in a group",
    nextGame: "You are in the next game. Until then, follow this one on the TV.",
    nextGameHere: "You are in the next game. Until then, follow this one here.",
    arrived: "You have just arrived",
    nextPhase: "Your group plays from the next phase on.",
  }),
);

export function Dead(seat: Seat) {
  const { view, me, phase, hunch } = seat;
  const removed = newestFirst(view.news).some(
    ({ kind, seats }) => kind === "removal" && seats.some(({ id }) => id === me.seat?.id),
  );
  const removal = inGroups(view) ? texts().groupRemoved : texts().removed;
  const prospect = view.card?.revealed ? prospectOf(view.card) : texts().secret;
  return (
    <Scene
      motif={removed ? "door" : "grave"}
      title={removed ? removal : texts().dead}
      text={`${texts().watch} ${prospect}`}
    >
      {phase.classic && phase.name === "night" ? (
        <p>{texts().eyes}</p>
      ) : (
        <>
          {phase.accused && <p class="phone-fate">{texts().trial(phase.accused.name)}</p>}
          {hunch && <DeadPanel view={view} hunch={hunch} />}
          <Announcements {...seat} />
        </>
      )}
    </Scene>
  );
}

/** A member with no part in the running game. */
export function Waiting(seat: Seat) {
  const groupless = inGroups(seat.view) && !seat.me.seat;
  const nextGame = seat.view.customs?.board_on_phones ? texts().nextGameHere : texts().nextGame;
  return (
    <Scene motif="lantern" title={texts().begun} text={groupless ? texts().noGroup : nextGame}>
      <Announcements {...seat} />
    </Scene>
  );
}

/** A group that was added during this phase. */
export function NextTime() {
  return <Scene motif="lantern" title={texts().arrived} text={texts().nextPhase} />;
}
