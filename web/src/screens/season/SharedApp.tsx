import { Village } from "../../platform/art/Village";
import { LanguageSwitch } from "../../platform/ui/LanguageSwitch";
import { useFragment } from "../host/account/useFragment";
import { t } from "./locales";
import { Ranking } from "./Ranking";
import "./SharedApp.css";

/** A season's table for whoever has its link. */
export function SharedApp() {
  const [link = ""] = useFragment()[0].keys();
  return (
    <div class="season-shared">
      <header>
        <Village sky="dusk" />
        <LanguageSwitch />
      </header>
      <main>
        <Ranking
          key={link}
          path={`season-links/${link.replace(/[^\w-]/g, "").slice(0, 64) || "-"}`}
          empty={<p>{t("shared.empty")}</p>}
          heading={({ name, evenings }) => (
            <div>
              <h1>{name}</h1>
              <p class="muted">{t("ranking.after", { evenings: evenings.length })}</p>
            </div>
          )}
        />
      </main>
    </div>
  );
}
