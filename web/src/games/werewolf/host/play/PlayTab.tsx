import { Flag } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { words } from "../../../../platform/i18n/language";
import { inGroups, isPaused } from "../../../../platform/net/reading";
import type { PhaseView } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { LateArrivals } from "../../../../screens/host/people/LateArrivals";
import { Awaited } from "../../../../screens/host/play/Awaited";
import { Say } from "../../../../screens/host/play/Say";
import { hostPlays } from "../../../../screens/host/roster";
import { StageCard } from "../../../../screens/host/show/StageCard";
import { StandingsCard } from "../../../../screens/host/show/StandingsCard";
import { isDeadlocked } from "../../view";
import { ClassicNight } from "../classic/ClassicNight";
import { RolesPeek } from "../overlays/RolesPeek";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { Ballots } from "./Ballots";
import { Banner } from "./Banner";
import { Graveyard } from "./Graveyard";
import { Log } from "./Log";
import { Ranking } from "./Ranking";
import { script } from "./script";
import "../../../../screens/host/play/play.css";

const nightText = words(
  {
    secret: "Gece seçim yapanların adı rollerini ele verir; yüksek sesle söyleme.",
  },
  {
    secret: "The names of those who choose at night betray their roles. Do not say them aloud.",
  },
);

const text = words(
  {
    extra:
      "Gecenin ek süresi işliyor; herkes seçimini değiştirebilir. Vampirlerin anlaşıp anlaşmadığını belli etme.",
    paused: "Oyun molada: saat durdu, telefonlardan seçim yapılamıyor.",
    end: "Oyunu erken bitir",
    ending: {
      title: "Oyun erken bitirilsin mi?",
      body: "Kazanan olmaz ve kimse puan almaz. Bütün roller ve oyunun hikâyesi açılır.",
      verb: "Oyunu bitir",
    },
  },
  {
    extra:
      "The night's extra time is running, and anyone may change their choice. Do not let on whether the vampires agree.",
    paused: "The game is paused: the clock has stopped and phones cannot choose.",
    end: "End the game early",
    ending: {
      title: "End the game early?",
      body: "Nobody wins and nobody scores. Every role opens, and so does the game's story.",
      verb: "End the game",
    },
  },
);

/** The Game tab during a game: first what this phase needs, then what is there to look up. */
export function PlayTab() {
  const t = text();
  const desk = useWerewolfDesk();
  const { view } = desk;
  const phase = view.phase as PhaseView;
  const { name, accused } = phase;
  const endEarly = () => desk.confirm({ ...t.ending, danger: true, command: { type: "end_early" } });

  useEffect(() => {
    if (phase.id) scrollTo(0, 0);
  }, [phase.id]);

  return (
    <>
      <div class="desk-stack" key={phase.id}>
        <Banner phase={phase} />
        {isPaused(view) && !isDeadlocked(view) && <Warning>{t.paused}</Warning>}
        {view.extra && !hostPlays(view) && <Warning>{t.extra}</Warning>}
        {name === "night" && phase.classic ? <ClassicNight /> : <Say>{script(view, phase)}</Say>}
        {accused && ["vote", "revote", "verdict"].includes(name) && (
          <Ballots phase={phase} accused={accused.name} />
        )}
        {(name === "poll" || name === "discussion") && <Ranking closed={name === "discussion"} />}
        <Awaited secret={name === "night" && nightText().secret} />
        {view.final && <StageCard />}
      </div>
      <div class="desk-stack">
        {inGroups(view) && !view.final && <LateArrivals />}
        {!hostPlays(view) && <RolesPeek />}
        {view.final ? <StandingsCard game={view.final.game} /> : <Graveyard />}
        <Log />
        {!view.final && <Action kind="quiet" icon={Flag} label={t.end} onClick={endEarly} />}
      </div>
    </>
  );
}
