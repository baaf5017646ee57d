import type { ComponentChildren } from "preact";
import { Village } from "../../../platform/art/Village";
import type { Recap, RecapCard } from "../../../protocol";
import type { BookProps } from "../../../screens/story/storyBook";
import { figure, terms } from "../parts/wording";
import { inSeconds, percent, recapWords, totals, unplaced } from "./words";
import "./RecapBook.css";

/** A quiz's recap to read: what each of the TV's cards says. */
export function RecapBook({ story, heading: Heading }: BookProps<Recap>) {
  const say = recapWords();
  return (
    <article class="story-book">
      {story.beats.map(({ card }) =>
        card.kind === "opening" ? (
          <section key={card.kind} class="story-plate">
            <Village sky="dusk" />
            <Heading>{totals(card)}</Heading>
            {card.asked > 0 && (
              <p>
                {percent(card.right, card.asked)} {say.right}
              </p>
            )}
          </section>
        ) : (
          <section key={card.kind} class="recap-chapter">
            <Heading>{say.chapters[card.kind]}</Heading>
            <Chapter card={card} />
          </section>
        ),
      )}
    </article>
  );
}

function Chapter({ card }: { card: Exclude<RecapCard, { kind: "opening" }> }) {
  const say = recapWords();
  const points = (count: number) => `${figure(count)} ${say.points}`;
  switch (card.kind) {
    case "leads":
      return (
        <>
          <p>{say.changes(card.changes)}</p>
          {card.leads.map((lead) => (
            <Row key={lead.number} label={say.question(lead.number)} name={lead.name}>
              {points(lead.points)}
            </Row>
          ))}
        </>
      );
    case "hardest":
      return (
        <>
          <Asked {...card} />
          <p>
            {say.answer(card.answers.length)}: <b>{card.answers.join(" · ")}</b>
          </p>
          <p>{say.knew(card.right, card.asked)}</p>
        </>
      );
    case "fastest":
      return (
        <>
          <Asked {...card} />
          <Row name={card.player.name}>
            {inSeconds(card.elapsed)} {say.seconds}
          </Row>
        </>
      );
    case "winners":
      return (
        <>
          {card.winners.map((winner) => (
            <Row key={winner.id} label={`${winner.rank}.`} name={winner.name}>
              {points(winner.points)}
            </Row>
          ))}
          {unplaced(card.winners) > 0 && <p>{terms().more(unplaced(card.winners))}</p>}
        </>
      );
  }
}

function Asked({ number, question }: { number: number; question: string }) {
  return (
    <blockquote>
      <small>{recapWords().question(number)}</small> {question}
    </blockquote>
  );
}

function Row({ label, name, children }: { label?: string; name: string; children: ComponentChildren }) {
  return (
    <p class="recap-row">
      {label && <span>{label}</span>} <bdi class="story-name">{name}</bdi> <span>{children}</span>
    </p>
  );
}
