import { CircleHelp } from "lucide-preact";
import { useState } from "preact/hooks";
import type { AnyView } from "../../platform/net/view";
import { Lazy } from "../../platform/ui/Lazy";
import { Sheet } from "../../platform/ui/Sheet";
import { t } from "../locales";
import { allGames, gameNamed } from "../registry";

/** Opens the help over the page. Outside a game that has help, it is the first that any game has. */
export function HelpButton({ game, view }: { game?: string; view?: AnyView }) {
  const [open, setOpen] = useState(false);
  const own = gameNamed(game)?.help;
  const loadHelp = own ?? allGames().find(({ help }) => help)?.help;
  if (!loadHelp) return null;
  return (
    <>
      <button
        type="button"
        class="button quiet"
        aria-label={t("helpButton.title")}
        onClick={() => setOpen(true)}
      >
        <CircleHelp aria-hidden="true" />
      </button>
      {open && (
        <Sheet title={t("helpButton.title")} tall onClose={() => setOpen(false)}>
          <Lazy load={loadHelp}>{({ Help }) => <Help view={own && view} />}</Lazy>
        </Sheet>
      )}
    </>
  );
}
