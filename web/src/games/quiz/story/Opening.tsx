import type { OpeningCard } from "../../../protocol";
import { figure } from "../parts/wording";
import { t } from "./locales";
import { Page } from "./Page";
import { Lantern } from "./scenery";
import { at, figureAt } from "./timing";
import { percent } from "./words";
import "./Opening.css";

/** Three lanterns are lit in turn, and from each hangs one figure of the quiz. */
export function Opening({ card: { questions, players, right, asked } }: { card: OpeningCard }) {
  const figures = [
    [figure(questions), t("recap.questions", { count: questions })],
    [figure(players), t("recap.players", { count: players })],
    ...(asked ? [[percent(right, asked), t("recap.right")]] : []),
  ];
  return (
    <Page kind="opening" sky="dusk">
      <ul class="recap-figures">
        {figures.map(([value, label], place) => (
          <li key={place} style={at(figureAt(place))}>
            <Lantern lit={figureAt(place)} />
            <p>
              <strong>{value}</strong> {label}
            </p>
          </li>
        ))}
      </ul>
    </Page>
  );
}
