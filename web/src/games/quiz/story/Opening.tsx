import type { OpeningCard } from "../../../protocol";
import { figure } from "../parts/wording";
import { Page } from "./Page";
import { Lantern } from "./scenery";
import { at, figureAt } from "./timing";
import { percent, recapWords } from "./words";
import "./Opening.css";

/** Three lanterns are lit in turn, and from each hangs one figure of the quiz. */
export function Opening({ card: { questions, players, right, asked } }: { card: OpeningCard }) {
  const say = recapWords();
  const figures = [
    [figure(questions), say.questions(questions)],
    [figure(players), say.players(players)],
    [percent(right, asked), say.right],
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
