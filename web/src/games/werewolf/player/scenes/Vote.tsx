import { CircleMinus, Gavel, HeartHandshake } from "lucide-preact";
import { tonedWords } from "../../../../platform/i18n/wording";
import { inGroups, isPaused } from "../../../../platform/net/reading";
import type { Ballot } from "../../../../protocol";
import { Mark, Receipt } from "../../../../screens/player/choosing/Receipt";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { ballotNames } from "../../terms";
import { backersOf, GroupDecision } from "../choosing/GroupDecision";
import type { Seat } from "../seat";
import { Nameplate } from "./Announcements";
import { NextTime } from "./Onlooker";
import "./Vote.css";

const BALLOTS = [
  ["hang", Gavel],
  ["spare", HeartHandshake],
  ["abstain", CircleMinus],
] as const;

const texts = tonedWords(
  (either) => ({
    player: either("Bu oyuncu asılsın mı?", "Bu oyuncu sürülsün mü?"),
    group: either("Bu grup asılsın mı?", "Bu grup sürülsün mü?"),
    again: "Oylar eşit çıktı ve silindi. Yeniden oy ver.",
    defend: "Kendini savun",
    accused: "Senin hakkında oylama yapılıyor — bu oylamada oy kullanamazsın.",
    groupAccused: "Grubun hakkında oylama yapılıyor — bu oylamada oy kullanamazsın.",
  }),
  (either) => ({
    player: either("Should this player hang?", "Should this player be banished?"),
    group: either("Should this group hang?", "Should this group be banished?"),
    again: "The vote was tied and has been cleared. Vote again.",
    defend: "Make your case",
    accused: "This vote is about you, so you cannot vote in it.",
    groupAccused: "This vote is about your group, so you cannot vote in it.",
  }),
);

export function Vote({ view, me, phase, choice }: Seat) {
  const grouped = inGroups(view);
  if (phase.accused?.id === me.seat?.id) {
    return (
      <Scene motif="scales" title={texts().defend} text={grouped ? texts().groupAccused : texts().accused} />
    );
  }
  if (!view.task) return <NextTime />;
  const nameOf = (ballot?: string): string | undefined => ballotNames()[ballot as Ballot];
  return (
    <div class="phone-vote">
      <Scene motif="scales" title={grouped ? texts().group : texts().player}>
        {phase.accused && <Nameplate name={phase.accused.name} />}
        {phase.name === "revote" && <p class="phone-vote-again">{texts().again}</p>}
        <div class="phone-stack phone-vote-ballots">
          {BALLOTS.map(([ballot, Icon]) => (
            <button
              key={ballot}
              type="button"
              class={`button phone-ballot ${ballot}`}
              aria-pressed={choice.value === ballot}
              disabled={isPaused(view)}
              onClick={() => choice.choose({ type: "vote", ballot })}
            >
              <Icon aria-hidden="true" />
              <span class="phone-option">
                {nameOf(ballot)} <small class="phone-line">{backersOf(view, ballot)}</small>
              </span>
              <Mark chosen={choice.value === ballot} pending={choice.pending} />
            </button>
          ))}
        </div>
        <GroupDecision view={view} nameOf={nameOf} />
        <Receipt chosen={nameOf(choice.value)} pending={choice.pending} />
      </Scene>
    </div>
  );
}
