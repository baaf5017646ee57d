import type { RoomSettings } from "../../../protocol";
import { Choice } from "../controls/Choice";
import { t } from "../locales";
import { useSetting } from "./useSetting";

export function WordingChoice() {
  const [wording = "classic", setWording] = useSetting("wording");
  return <WordingPicker wording={wording} onChange={setWording} />;
}

type Wording = RoomSettings["wording"];

export function WordingPicker({ wording, onChange }: { wording: Wording; onChange(wording: Wording): void }) {
  return (
    <Choice
      legend={t("wordingChoice.legend")}
      options={{
        classic: [t("wordingNames.classic.name"), t("wordingNames.classic.hint")],
        workplace: [t("wordingNames.workplace.name"), t("wordingNames.workplace.hint")],
      }}
      value={wording}
      onChange={onChange}
    />
  );
}
