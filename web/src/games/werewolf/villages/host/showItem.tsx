import type { VillagesItem, VillagesSetup } from "../../../../protocol";
import { Toggle } from "../../../../screens/host/controls/Toggle";
import { defineShowItem } from "../../../../screens/host/hostPart";
import { themeName } from "../../decks/draft";
import { TableDeckBuilder } from "./Decks";
import { t } from "./locales";
import { Advanced, SizeStepper, TruceToggle } from "./SetupTab";

export const showItem = defineShowItem<VillagesItem>({
  summary: ({ setup, final }) => (final ? t("next.final.name") : t("showItem.summary", { size: setup.size })),
  Editor: ({ settings, onChange }) => {
    const editing = {
      setup: settings.setup,
      onChange: (setup: VillagesSetup) => onChange({ ...settings, setup }),
    };
    const { theme } = settings.setup.rules;
    return (
      <>
        <Toggle
          label={t("next.final.name")}
          hint={t("showItem.final")}
          on={settings.final}
          onChange={(final) => onChange({ ...settings, final })}
        />
        {!settings.final && <SizeStepper {...editing} />}
        {!settings.final && <p class="desk-hint">{t("showItem.hint")}</p>}
        <TruceToggle {...editing} />
        {theme && <p>{themeName(theme)}</p>}
        <TableDeckBuilder {...editing} size={settings.setup.size} />
        <Advanced {...editing} narrow />
      </>
    );
  },
});
