import type { SiegeRecap } from "../../../../protocol";
import type { BookProps } from "../../../../screens/story/storyBook";
import { chapterOf } from "./chapters";

/** A siege's recap to read: what each of the TV's cards says. */
export function SiegeBook({ story, heading: Heading }: BookProps<SiegeRecap>) {
  return (
    <article class="story-book">
      {story.beats.map(({ card }) => {
        const { title, line, facts } = chapterOf(card);
        return (
          <section key={card.kind} class="recap-chapter">
            <Heading>{title}</Heading>
            {line && <p>{line}</p>}
            {facts.map(({ label, name, detail }, place) => (
              <p key={place} class="recap-row">
                <bdi>
                  {label && <small>{label}</small>} <b class="story-name">{name}</b> <small>{detail}</small>
                </bdi>
              </p>
            ))}
          </section>
        );
      })}
    </article>
  );
}
