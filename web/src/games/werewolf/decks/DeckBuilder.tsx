import { Layers } from "lucide-preact";
import { useState } from "preact/hooks";
import { Lazy } from "../../../platform/ui/Lazy";
import type { Setup } from "../../../protocol";
import { Action } from "../../../screens/host/controls/Action";
import { Warning } from "../../../screens/host/controls/Warning";
import { FEWEST_SEATS, MOST_SEATS } from "../constants";
import type { Draft } from "./draft";
import { t } from "./locales";

const loadSheet = () => import("./BuilderSheet");

interface Props {
  /** With no deck of its own, it follows the seats by its rules' theme. */
  setup: Setup;
  seats: number;
  /** It is for a village in a hall, and must have just so many cards. */
  forATable?: boolean;
  onChange(setup: Setup): unknown;
}

/** A button, and the sheet that it opens. It needs no desk. Edits outlive the sheet until they are used. */
export function DeckBuilder({ setup, seats, forATable = false, onChange }: Props) {
  const [open, setOpen] = useState(false);
  const [edited, setEdited] = useState<Draft | null>(null);
  const playable = Math.min(MOST_SEATS, Math.max(FEWEST_SEATS, seats));
  const draft = edited ?? { deck: setup.deck, theme: setup.rules.theme, seats: playable };

  const use = async ({ deck, theme }: Draft) => {
    if ((await onChange({ ...setup, deck, rules: { ...setup.rules, theme } })) === false) return;
    setEdited(null);
    setOpen(false);
  };

  return (
    <>
      {edited && !open && <Warning>{t("builder.unused")}</Warning>}
      <div class="desk-buttons">
        <Action
          icon={Layers}
          label={t(edited ? "builder.resume" : "builder.open")}
          onClick={() => setOpen(true)}
        />
        {edited && <Action kind="quiet" label={t("builder.discard")} onClick={() => setEdited(null)} />}
      </div>
      {open && (
        <Lazy load={loadSheet}>
          {({ BuilderSheet }) => (
            <BuilderSheet
              setup={setup}
              draft={draft}
              forATable={forATable}
              onEdit={setEdited}
              onUse={use}
              onClose={() => setOpen(false)}
            />
          )}
        </Lazy>
      )}
    </>
  );
}
