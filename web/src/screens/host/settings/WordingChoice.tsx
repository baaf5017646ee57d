import { words } from "../../../platform/i18n/language";
import type { Customs } from "../../../protocol";
import { Choice } from "../controls/Choice";
import { useSetting } from "./useSetting";

const legend = words("Oyunun dili", "The game's wording");

export const wordingNames = words<Record<Customs["wording"], [name: string, hint: string]>>(
  {
    classic: ["Klasik dil", "Oyunun bilinen rol adları ve cezası."],
    workplace: [
      "İş yeri dili",
      "Kurallar aynı. İki rolün adı Komşu ve Hayalci olur; köyün cezası sürgündür.",
    ],
  },
  {
    classic: ["Classic wording", "The game's usual role names and sentence."],
    workplace: [
      "Workplace wording",
      "The same rules. Two roles become the Neighbour and the Dreamer, and the village banishes.",
    ],
  },
);

export function WordingChoice() {
  const [wording = "classic", setWording] = useSetting("wording");
  return <Choice legend={legend()} options={wordingNames()} value={wording} onChange={setWording} />;
}
