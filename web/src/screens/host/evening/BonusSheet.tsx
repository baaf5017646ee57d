import { Gift } from "lucide-preact";
import { useState } from "preact/hooks";
import { LARGEST_BONUS, LONGEST_REASON } from "../../../platform/constants";
import { byName } from "../../../platform/i18n/names";
import { inGroups } from "../../../platform/net/reading";
import { randomId } from "../../../platform/net/storage";
import { SearchList } from "../../../platform/ui/SearchList";
import type { Named } from "../../../protocol";
import { signed } from "../../standings/scores";
import { Action } from "../controls/Action";
import { Choice } from "../controls/Choice";
import { Stepper } from "../controls/Stepper";
import { t } from "../locales";
import { DeskSheet } from "../overlays/DeskSheet";
import { useDesk } from "../useDesk";

const USUAL = 10;
const STEP = 5;
const SEARCH_FROM = 9;

/** Asks to whom, unless it is told, and then how many and what for. */
export function BonusSheet({ to: known }: { to?: Named }) {
  const [to, setTo] = useState(known);
  return to ? <Amount to={to} /> : <Receiver onChoose={setTo} />;
}

function Receiver({ onChoose }: { onChoose(to: Named): void }) {
  const { roll } = useDesk();
  const tables = inGroups(roll) ? Object.values(roll.seats ?? {}).sort(byName) : [];
  const guests = Object.values(roll.members ?? {}).filter(({ kicked }) => !kicked);
  const tableOf = (id: string) => inGroups(roll) && roll.seats?.[roll.members?.[id]?.seat ?? ""]?.name;
  return (
    <DeskSheet title={t("bonus.toWhom")} tall>
      <SearchList<Named>
        items={[...tables, ...guests.sort(byName)]}
        label={t("bonus.toWhom")}
        searchFrom={SEARCH_FROM}
      >
        {(one) => (
          <button type="button" class="search-row" onClick={() => onChoose(one)}>
            <bdi class="desk-grow">{one.name}</bdi> <bdi class="desk-hint">{tableOf(one.id)}</bdi>
          </button>
        )}
      </SearchList>
    </DeskSheet>
  );
}

function Amount({ to }: { to: Named }) {
  const desk = useDesk();
  // One id for the sheet, so that a second tap repeats the bonus and does not add another.
  const [id] = useState(() => randomId(8));
  const [way, setWay] = useState<"give" | "take">("give");
  const [amount, setAmount] = useState(USUAL);
  const [reason, setReason] = useState("");
  const points = way === "give" ? amount : -amount;
  const what = { name: to.name, points: signed(points) };
  const give = async () => {
    if (await desk.closeAfter(desk.send({ type: "give_bonus", id, to: to.id, points, reason }))) {
      desk.notice.value = { text: t("bonus.given", what), undo: { type: "withdraw_bonus", id } };
    }
  };
  const button = (
    <Action kind="primary" icon={Gift} label={t("bonus.give", { points: what.points })} onClick={give} />
  );
  return (
    <DeskSheet title={to.name} footer={button}>
      <Choice
        legend={t("bonus.title")}
        options={{ give: [t("bonus.add")], take: [t("bonus.take")] }}
        value={way}
        onChange={setWay}
      />
      <Stepper
        label={t("bonus.points")}
        value={amount}
        min={1}
        max={LARGEST_BONUS}
        step={STEP}
        onChange={setAmount}
      />
      <label class="desk-labelled">
        {t("bonus.reason")}
        <input
          class="field"
          maxLength={LONGEST_REASON}
          autocomplete="off"
          value={reason}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
      </label>
      <p class="desk-hint">{t("bonus.hint")}</p>
    </DeskSheet>
  );
}
