import { Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import { FEWEST_SEATS, MOST_GROUPS } from "../../../platform/constants";
import { Action } from "../controls/Action";
import { Stepper } from "../controls/Stepper";
import { t } from "../locales";
import { DeskSheet } from "../overlays/DeskSheet";
import { seats } from "../roster";
import { useDesk } from "../useDesk";

export function ScatterSheet() {
  const desk = useDesk();
  const { headcount = 0, room } = desk.view;
  const most = Math.min(MOST_GROUPS, Math.max(FEWEST_SEATS, headcount));
  const made = seats(desk.view).length;
  const [groups, setGroups] = useState(
    Math.min(most, made >= FEWEST_SEATS ? made : (room?.expected_groups ?? most)),
  );
  const each = [...new Set([Math.floor(headcount / groups), Math.ceil(headcount / groups)])].join("–");

  const scatter = () =>
    desk.closeAfter(
      desk.confirm({
        title: t("scatterSheet.asking.title", { groups }),
        body: t("scatterSheet.asking.body"),
        verb: t("scatterSheet.asking.verb"),
        command: { type: "scatter", groups, label: t("scatterSheet.label") },
      }),
    );

  return (
    <DeskSheet
      title={t("scatterSheet.title")}
      footer={<Action kind="primary" icon={Shuffle} label={t("scatterSheet.next")} onClick={scatter} />}
    >
      <Stepper
        label={t("scatterSheet.groups")}
        value={groups}
        min={FEWEST_SEATS}
        max={most}
        onChange={setGroups}
      />
      <p role="status">{t("scatterSheet.sizes", { people: headcount, each })}</p>
    </DeskSheet>
  );
}
