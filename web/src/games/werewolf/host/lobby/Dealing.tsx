import { Hand, Shuffle } from "lucide-preact";
import type { Plan } from "../../../../protocol";
import { Action } from "../../../../screens/host/controls/Action";
import { Warning } from "../../../../screens/host/controls/Warning";
import { hostPlays, occupied } from "../../../../screens/host/roster";
import { t } from "../locales";
import { RolesPeek } from "../overlays/RolesPeek";
import { DeckCards } from "../setup/DeckCards";
import { useWerewolfDesk } from "../useWerewolfDesk";
import { DealByHand } from "./DealByHand";
import { StartProblem } from "./StartProblem";

/** The second step of the checklist. */
export function Dealing({ plan }: { plan: Plan }) {
  const desk = useWerewolfDesk();
  const { problem } = plan;
  const seats = occupied(desk.view);
  const missing = seats.filter((seat) => !desk.view.roles?.[seat.id]).length;
  const begun = missing < seats.length;
  const undealt = problem === "roles_not_dealt";
  const dealable = undealt || !problem;

  const deal = () =>
    desk.confirm({
      title: t("dealing.title"),
      body: t("dealing.body"),
      warning: begun && t("dealing.again"),
      verb: t("dealing.verb"),
      command: { type: "deal" },
    });

  return (
    <>
      <StartProblem plan={plan} />
      {undealt && begun && (
        <Warning>{missing ? t("dealing.missing", { count: missing }) : t("dealing.stale")}</Warning>
      )}
      {hostPlays(desk.view) ? (
        <p class="desk-hint">{t("dealing.blind")}</p>
      ) : (
        <div class="desk-buttons">
          <Action
            kind={undealt ? "primary" : undefined}
            icon={Shuffle}
            label={t("dealing.random")}
            disabled={!dealable}
            onClick={deal}
          />
          <Action
            icon={Hand}
            label={t("dealing.byHand")}
            disabled={!dealable}
            onClick={() => desk.open(<DealByHand />)}
          />
        </div>
      )}
      {begun && <RolesPeek />}
      <DeckCards deck={plan.deck} label={t("dealing.deck")} />
    </>
  );
}
