import { words } from "../../../platform/i18n/language";
import type { Customs } from "../../../protocol";
import { Choice } from "../controls/Choice";
import { Stepper } from "../controls/Stepper";
import { useDraft } from "../controls/useDraft";
import { DeskSheet } from "../overlays/DeskSheet";
import { MOST_PEOPLE } from "../setup/limits";
import { useDesk } from "../useDesk";
import { SettingToggle } from "./SettingToggle";
import { useSetting } from "./useSetting";

const text = words(
  {
    title: "Grup kuralları",
    size: "Grup büyüklüğü",
    caps: {
      none: ["Sınırsız", "Herkes istediği gruba katılır."],
      even: ["Dengeli", "Sınır, oyuncu ve grup sayısına göre kendiliğinden ayarlanır; herkese yer kalır."],
      fixed: ["Sabit sınır", "Sayıyı sen belirlersin."],
    },
    hint: "Dolu bir gruba kimse kendiliğinden katılamaz; sen yine de taşıyabilirsin.",
    cap: "Bir grupta en çok",
  },
  {
    title: "Group rules",
    size: "The size of groups",
    caps: {
      none: ["No cap", "Everyone joins whichever group they like."],
      even: ["Even", "The cap follows the numbers of players and groups, so everyone finds a place."],
      fixed: ["A fixed cap", "You set the number."],
    },
    hint: "Nobody can join a full group by themselves; you can still move them into it.",
    cap: "Most in a group",
  },
);

const capping = ({ group_cap, even_groups }: Customs) =>
  group_cap ? "fixed" : even_groups ? "even" : "none";

export function GroupRulesSheet() {
  const t = text();
  const desk = useDesk();
  const { capacity = 1, expected_groups = 1 } = desk.view.room ?? {};
  const [cap, setCap] = useSetting("group_cap");
  const [way, setWay] = useDraft<ReturnType<typeof capping>>(capping(desk.view.customs as Customs), (next) =>
    desk.changeSettings({
      group_cap: next === "fixed" ? Math.ceil(capacity / expected_groups) : null,
      even_groups: next === "even",
    }),
  );
  return (
    <DeskSheet title={t.title}>
      <SettingToggle setting="player_groups" />
      <Choice legend={t.size} options={t.caps} value={way} onChange={setWay} />
      {cap !== null && <Stepper label={t.cap} value={cap} min={1} max={MOST_PEOPLE} onChange={setCap} />}
      {way !== "none" && <p class="desk-hint">{t.hint}</p>}
    </DeskSheet>
  );
}
