import { Hammer } from "lucide-preact";
import { inGroups } from "../../../../platform/net/reading";
import type { AnyView } from "../../../../platform/net/view";
import { Primer } from "../parts/Primer";
import { asSiege } from "../view";
import { t } from "./locales";
import "./Briefing.css";

/** Which table is the guest's, and how to build. A late guest and a moved one see it too. */
export function Briefing({ view, onDone }: { view: AnyView; onDone(): void }) {
  const { team, team_names = [], phase } = asSiege(view);
  return (
    <section class="siege-briefing phone-panel">
      <h1>
        <small class="phone-label">
          {t(phase?.name === "primer" ? "briefing.table" : "briefing.joined")}
        </small>{" "}
        <bdi>{team?.name}</bdi>
      </h1>
      {!inGroups(view) && <p class="muted">{team_names.join(", ")}</p>}
      <Primer />
      <button type="button" class="button primary" onClick={onDone}>
        <Hammer size={20} aria-hidden="true" />
        {t("briefing.build")}
      </button>
    </section>
  );
}
