import { Vignette } from "../../../platform/art/Vignette";
import { words } from "../../../platform/i18n/language";
import { day } from "../account/dates";
import { Action } from "../controls/Action";
import { useDesk } from "../useDesk";
import "./retention.css";

const text = words(
  {
    title: "Oda uyandı",
    whole: "Hiçbir şey silinmedi; hepsi bıraktığın gibi.",
    counts: { people: "Misafir", groups: "Grup", games: "Biten oyun" },
    opened: "Son açılışı",
    dozed: "Uykuya dalışı",
    lapsed: (names: string) =>
      `21 gün uğramadığı için ekipten düşenler: ${names}. Yeniden davet edebilirsin.`,
    close: "Kaldığım yerden devam",
  },
  {
    title: "The room is awake",
    whole: "Nothing was erased. All is as you left it.",
    counts: { people: "Guests", groups: "Groups", games: "Games played" },
    opened: "Last opened",
    dozed: "Fell asleep",
    lapsed: (names) => `Out of the crew after 21 days away: ${names}. You can invite them again.`,
    close: "Carry on",
  },
);

/** What a host finds on coming back to a room that had fallen asleep. */
export function Homecoming() {
  const t = text();
  const desk = useDesk();
  const summary = desk.view.homecoming;
  if (!summary) return null;
  return (
    <section class="desk-card desk-wide keeping-homecoming" aria-label={t.title}>
      <div class="desk-line">
        <Vignette motif="sunrise" />
        <div>
          <h2>{t.title}</h2>
          <p>{t.whole}</p>
        </div>
      </div>
      <dl class="keeping-counts">
        {(["people", "groups", "games"] as const).map((what) => (
          <div key={what}>
            <dt>{t.counts[what]}</dt>
            <dd>{summary[what]}</dd>
          </div>
        ))}
      </dl>
      <p class="desk-hint">
        {t.opened}: {day(summary.last_opened)}
        <br />
        {t.dozed}: {day(summary.dormant_since)}
      </p>
      {summary.lapsed.length > 0 && <p>{t.lapsed(summary.lapsed.join(", "))}</p>}
      <Action label={t.close} onClick={() => desk.send({ type: "close_homecoming" })} />
    </section>
  );
}
