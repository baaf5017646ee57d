import { CircleMinus, Gavel, HeartHandshake } from "lucide-preact";
import { inGroups, isPaused } from "../../../../platform/net/reading";
import { Mark, Receipt } from "../../../../screens/player/choosing/Receipt";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { t as autopilot } from "../../autopilot/locales";
import { ballotName, chosenBallotName } from "../../terms";
import { backersOf, GroupDecision } from "../choosing/GroupDecision";
import { t } from "../locales";
import type { Seat } from "../seat";
import { Nameplate } from "./Announcements";
import { NextTime } from "./Onlooker";
import "./Vote.css";

const BALLOTS = [
  ["hang", Gavel],
  ["spare", HeartHandshake],
  ["abstain", CircleMinus],
] as const;

export function Vote({ view, me, phase, choice }: Seat) {
  const grouped = inGroups(view);
  if (phase.accused?.id === me.seat?.id) {
    return (
      <Scene
        motif="scales"
        title={phase.autopilot ? autopilot("trial.judged") : t("vote.defend")}
        text={grouped ? t("vote.groupAccused") : t("vote.accused")}
      />
    );
  }
  if (!view.task) return <NextTime />;
  return (
    <div class="phone-vote">
      <Scene motif="scales" title={grouped ? t("vote.group") : t("vote.player")}>
        {phase.accused && <Nameplate name={phase.accused.name} />}
        {phase.name === "revote" && (
          <p class="phone-vote-again">{phase.autopilot ? autopilot("trial.again") : t("vote.again")}</p>
        )}
        {view.card?.revealed && view.card.role === "mayor" && <p class="muted">{t("vote.double")}</p>}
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
                {ballotName(ballot)} <small class="phone-line">{backersOf(view, ballot)}</small>
              </span>
              <Mark chosen={choice.value === ballot} pending={choice.pending} />
            </button>
          ))}
        </div>
        <GroupDecision view={view} nameOf={chosenBallotName} />
        <Receipt chosen={chosenBallotName(choice.value)} pending={choice.pending} />
      </Scene>
    </div>
  );
}
