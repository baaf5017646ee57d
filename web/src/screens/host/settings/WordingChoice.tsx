import { Choice } from "../controls/Choice";
import { t } from "../locales";
import { useSetting } from "./useSetting";

export function WordingChoice() {
  const [wording = "classic", setWording] = useSetting("wording");
  return (
    <Choice
      legend={t("wordingChoice.legend")}
      options={{
        classic: [t("wordingNames.classic.name"), t("wordingNames.classic.hint")],
        workplace: [t("wordingNames.workplace.name"), t("wordingNames.workplace.hint")],
      }}
      value={wording}
      onChange={setWording}
    />
  );
}
