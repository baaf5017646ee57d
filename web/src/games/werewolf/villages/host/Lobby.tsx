import { refusalTexts } from "../../../../platform/i18n/refusals";
import { inGroups } from "../../../../platform/net/reading";
import type { VillagesPlan } from "../../../../protocol";
import { Toggle } from "../../../../screens/host/controls/Toggle";
import { useDraft } from "../../../../screens/host/controls/useDraft";
import { Warning } from "../../../../screens/host/controls/Warning";
import { whoIsOffline } from "../../../../screens/host/lobby/offline";
import { PlainLobbyBar } from "../../../../screens/host/lobby/PlainLobbyBar";
import { Step, useGathered } from "../../../../screens/host/lobby/Step";
import { StageCard } from "../../../../screens/host/presentation/StageCard";
import { LARGEST_TABLE, SMALLEST_TABLE } from "../../constants";
import { t } from "./locales";
import { ReshuffleButton } from "./reshuffle";
import { SizeStepper, useSetup } from "./SetupTab";
import { useCompere } from "./useCompere";

/** "3 villages of 9–10" */
function foreseen({ sizes, final, finalists }: VillagesPlan): string {
  if (final) return t("lobby.finalOf", { count: finalists.length });
  const each = [...new Set([sizes[0], sizes[sizes.length - 1]])].join("–");
  return t("lobby.foreseen", { count: sizes.length, each });
}

export function LobbyBar() {
  const { view } = useCompere();
  const plan = view.villages_plan;
  return (
    <>
      <p class="desk-status" role="status">
        {plan?.problem ? refusalTexts()[plan.problem] : (whoIsOffline(view) ?? (plan && foreseen(plan)))}
      </p>
      <PlainLobbyBar ready={Boolean(plan) && !plan?.problem} />
    </>
  );
}

/** The lobby's steps after joining. */
export function LobbyTab() {
  const { view } = useCompere();
  const plan = view.villages_plan;
  const gathered = useGathered();
  if (!plan) return null;
  const stepsDone = gathered ? (plan.problem ? 1 : 2) : 0;
  return (
    <>
      <Step place={2} title={t("lobby.tables")} stepsDone={stepsDone}>
        {plan.finalists.length > 0 && <FinalSwitch plan={plan} />}
        {!plan.final && <Tables plan={plan} />}
      </Step>
      <Step place={3} title={t("lobby.starting")} stepsDone={stepsDone}>
        <p>{t("lobby.how")}</p>
        <p class="desk-hint">{t("lobby.change")}</p>
      </Step>
      {view.show?.game && <StageCard />}
    </>
  );
}

function Tables({ plan }: { plan: VillagesPlan }) {
  const { view } = useCompere();
  const [setup, setSetup] = useSetup(plan);
  const misfits = plan.misfits
    .map((id) => `${view.seats?.[id]?.name} (${view.seats?.[id]?.size})`)
    .join(", ");
  return (
    <>
      {plan.problem !== "too_few_for_a_village" && <strong>{foreseen(plan)}</strong>}
      {misfits && (
        <Warning>{t("lobby.misfits", { misfits, fewest: SMALLEST_TABLE, most: LARGEST_TABLE })}</Warning>
      )}
      <p class="desk-hint">{inGroups(view) ? t("seatings.groups.hint") : t("seatings.individual.hint")}</p>
      <SizeStepper setup={setup} onChange={setSetup} />
      {inGroups(view) && <ReshuffleButton size={setup.size} />}
    </>
  );
}

function FinalSwitch({ plan }: { plan: VillagesPlan }) {
  const desk = useCompere();
  const [called, call] = useDraft(plan.final, (called) => desk.send({ type: "call_final", called }));
  const names = plan.finalists.map(({ name }) => name).join(", ");
  return (
    <Toggle label={t("next.final.name")} hint={t("lobby.finalists", { names })} on={called} onChange={call} />
  );
}
