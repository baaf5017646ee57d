import { words } from "../../../platform/i18n/language";
import { Toggle } from "../controls/Toggle";
import { useSetting } from "./useSetting";

const text = words(
  {
    approve_names: {
      label: "İsimleri önce ben onaylayayım",
      hint: "Bundan sonra yazılan isimler, sen onaylayana kadar perdede bir numarayla görünür. Kapatırsan bekleyenlerin hepsi açılır.",
    },
    player_groups: {
      label: "Oyuncular grup kurabilsin",
      hint: "Kapalıyken yalnızca senin kurduğun gruplara katılabilirler.",
    },
    host_plays: {
      label: "Ben de oynuyorum",
      hint: "Roller rastgele dağılır ve masan hiçbir sırrı görmez. Kendi koltuğuna bu sayfadan geçersin.",
    },
    board_on_phones: {
      label: "Televizyon yok",
      hint: "Perdede görünecek olanı herkes kendi telefonundan izler.",
    },
  },
  {
    approve_names: {
      label: "Approve names first",
      hint: "Names typed from now on show as a number on the stage until you approve them. Turning this off shows all that wait.",
    },
    player_groups: {
      label: "Players may make groups",
      hint: "When this is off, they can only join the groups that you make.",
    },
    host_plays: {
      label: "I am playing too",
      hint: "Roles are dealt at random and your desk sees no secret. You reach your own seat from this page.",
    },
    board_on_phones: {
      label: "There is no TV",
      hint: "Everyone follows on their own phone what the stage would show.",
    },
  },
);

export function SettingToggle({ setting }: { setting: keyof ReturnType<typeof text> }) {
  const [on, setOn] = useSetting(setting);
  return <Toggle {...text()[setting]} on={on === true} onChange={setOn} />;
}
