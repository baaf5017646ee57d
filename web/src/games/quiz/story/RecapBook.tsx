import type { ComponentChildren } from "preact";
import { Village } from "../../../platform/art/Village";
import type { Recap, RecapCard } from "../../../protocol";
import type { BookProps } from "../../../screens/story/storyBook";
import { Rich } from "../formulas/Rich";
import { t as quizText } from "../locales";
import { t } from "./locales";
import { answersOf, inSeconds, percent, totals, unplaced } from "./words";

/** A quiz's recap to read: what each of the TV's cards says. */
export function RecapBook({ story, heading: Heading }: BookProps<Recap>) {
  return (
    <article class="story-book">
      {story.beats.map(({ card }) =>
        card.kind === "opening" ? (
          <section key={card.kind} class="story-plate">
            <Village sky="dusk" />
            <Heading>{totals(card)}</Heading>
            {card.asked > 0 && <p>{t("recap.shareRight", { share: percent(card.right, card.asked) })}</p>}
          </section>
        ) : (
          <section key={card.kind} class="recap-chapter">
            <Heading>{t(`recap.chapters.${card.kind}`)}</Heading>
            <Chapter card={card} />
          </section>
        ),
      )}
    </article>
  );
}

function Chapter({ card }: { card: Exclude<RecapCard, { kind: "opening" }> }) {
  const points = (count: number) => t("recap.points", { points: count });
  switch (card.kind) {
    case "leads":
      return (
        <>
          <p>{t("recap.changes", { count: card.changes })}</p>
          {card.leads.map((lead) => (
            <Row key={lead.number} label={t("recap.question", { number: lead.number })} name={lead.name}>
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
            {t("recap.answer", { count: card.answers.length })}:{" "}
            <b>
              <Rich text={answersOf(card).join(" · ")} />
            </b>
          </p>
          <p>{t("recap.knew", { asked: card.asked, right: card.right })}</p>
        </>
      );
    case "fastest":
      return (
        <>
          <Asked {...card} />
          <Row name={card.player.name}>{t("recap.duration", { seconds: inSeconds(card.elapsed) })}</Row>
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
          {unplaced(card.winners) > 0 && <p>{quizText("terms.more", { count: unplaced(card.winners) })}</p>}
        </>
      );
  }
}

function Asked({ number, question }: { number: number; question: string }) {
  return (
    <blockquote>
      <small>{t("recap.question", { number })}</small> <Rich text={question} />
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
