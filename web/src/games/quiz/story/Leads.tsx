import type { LeadsCard } from "../../../protocol";
import { t } from "./locales";
import { Page } from "./Page";
import { Crown, Home } from "./scenery";
import { at, leadAt } from "./timing";
import "./Leads.css";

/** A street of those who led, along which the crown hops from roof to roof. */
export function Leads({ card: { changes, leads } }: { card: LeadsCard }) {
  // Each hop carries all the earlier ones, so that together they add up.
  const crown = leads.reduce(
    (carried, _, place) => (
      <div class={place ? "recap-hop" : "recap-alight"} style={at(leadAt(place))}>
        {carried}
      </div>
    ),
    <Crown />,
  );
  return (
    <Page kind="leads" sky="night">
      <p class="recap-line">{t("recap.changes", { count: changes })}</p>
      <div class="recap-street" data-few={leads.length <= 4}>
        {crown}
        <ol>
          {leads.map(({ id, name, number, points }, place) => (
            <li key={number} style={at(leadAt(place))}>
              <Home seat={id} lit={leadAt(place)} />
              <p>
                <strong>{name}</strong> <span>{t("recap.question", { number })}</span>{" "}
                <span>{t("recap.points", { points })}</span>
              </p>
            </li>
          ))}
        </ol>
      </div>
    </Page>
  );
}
