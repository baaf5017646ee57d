import { Trophy } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { Village } from "../../../platform/art/Village";
import type { Role, Scene, Story } from "../../../protocol";
import { t as sharedText } from "../../../screens/locales";
import type { BookProps } from "../../../screens/story/storyBook";
import { RolePortrait } from "../art/RolePortrait";
import { SceneArt } from "../art/SceneArt";
import { skyOf } from "../art/sky";
import { SIDE_OF } from "../roles";
import { endingText, roleName } from "../terms";
import { Line } from "./Line";
import { t } from "./locales";
import { type Act, lastWords, scriptOf } from "./script";
import { Told } from "./Told";
import "./Book.css";

/** A chapter's one picture is of the last scene of the first of these kinds that it has. */
const PICTURED: Scene["kind"][] = ["jester_won", "attack", "shot", "trial", "deed", "no_attack"];

/** The whole story to read: its chapters, its ending, and who was who. */
export function Book({ story, heading: Heading }: BookProps<Story>) {
  const { acts } = useMemo(() => scriptOf(story, "full"), [story]);
  return (
    <article class="story-book">
      {acts.map((act) => (
        <section key={act.place} class="story-chapter">
          <header>
            <Heading>{t("story.title", { round: act.chapter.round, time: act.chapter.time })}</Heading>
            <span>{sharedText("storyLabels.chapter", { place: act.place, count: acts.length })}</span>
          </header>
          <Picture act={act} />
          <ol>
            {act.scenes.map((card) => (
              <Line key={card.start} card={card} />
            ))}
          </ol>
        </section>
      ))}
      <section class="story-plate">
        <Village sky={skyOf("final", story.winner)} />
        <Heading>{endingText(story.winner ?? "early")}</Heading>
        <p>
          <Told sentence={lastWords(story)} />
        </p>
      </section>
      <section class="story-cast">
        <Heading>{t("story.cast")}</Heading>
        <Cast story={story} />
      </section>
    </article>
  );
}

function Picture({ act }: { act: Act }) {
  const scenes = act.scenes.map(({ scene }) => scene).reverse();
  const scene = PICTURED.flatMap((wanted) => scenes.filter(({ kind }) => kind === wanted))[0] ?? scenes[0];
  return <div class="story-picture">{scene && <SceneArt scene={scene} still />}</div>;
}

function Cast({ story }: { story: Story }) {
  const roles = (Object.keys(SIDE_OF) as Role[]).filter((role) =>
    story.cast.some((one) => one.role === role),
  );
  return (
    <ul>
      {roles.map((role) => (
        <li key={role}>
          <RolePortrait role={role} />
          <div>
            <strong>{roleName(role)}</strong>
            <ul>
              {story.cast
                .filter((one) => one.role === role)
                .map(({ id, name }) => (
                  <li key={id}>
                    <bdi>{name}</bdi>
                    {story.scorers.includes(id) && (
                      <Trophy size="0.9em" role="img" aria-label={t("story.won")} />
                    )}
                  </li>
                ))}
            </ul>
          </div>
        </li>
      ))}
    </ul>
  );
}
