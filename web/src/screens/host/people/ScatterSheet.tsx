import { Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { Action } from "../controls/Action";
import { Stepper } from "../controls/Stepper";
import { DeskSheet } from "../overlays/DeskSheet";
import { MOST_GROUPS, seats } from "../roster";
import { FEWEST_SEATS } from "../setup/limits";
import { useDesk } from "../useDesk";

const text = words(
  {
    title: "Gruplara rastgele dağıt",
    groups: "Grup sayısı",
    label: "Masa",
    sizes: (people: number, each: string) => `${people} kişi var; her gruba ${each} kişi düşer.`,
    next: "Devam",
    asking: (groups: number) => ({
      title: `Herkes ${groups} gruba dağıtılsın mı?`,
      body: "Kendi grubunu seçmiş olanlar da yeniden karılır. Grup yetmezse yenileri açılır.",
      verb: "Dağıt",
    }),
  },
  {
    title: "Scatter into groups",
    groups: "Number of groups",
    label: "Table",
    sizes: (people, each) => `${people} here, which makes ${each} to a group.`,
    next: "Continue",
    asking: (groups) => ({
      title: `Scatter everyone over ${groups} groups?`,
      body: "Those who have chosen a group are shuffled too. If there are too few groups, more are opened.",
      verb: "Scatter",
    }),
  },
);

export function ScatterSheet() {
  const t = text();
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
      desk.confirm({ ...t.asking(groups), command: { type: "scatter", groups, label: t.label } }),
    );

  return (
    <DeskSheet
      title={t.title}
      footer={<Action kind="primary" icon={Shuffle} label={t.next} onClick={scatter} />}
    >
      <Stepper label={t.groups} value={groups} min={FEWEST_SEATS} max={most} onChange={setGroups} />
      <p role="status">{t.sizes(headcount, each)}</p>
    </DeskSheet>
  );
}
