import { Village } from "../../../../platform/art/Village";
import type { Actor, Role, Story } from "../../../../protocol";
import type { Playhead } from "../../../../screens/story/storyteller";
import { useSampled } from "../../../../screens/story/useSampled";
import { RolePortrait } from "../../art/RolePortrait";
import { Stamp } from "../../art/Stamp";
import { skyOf } from "../../art/sky";
import { SIDE_OF } from "../../roles";
import { endingText, roleName } from "../../terms";
import { t } from "../locales";
import { lastWords } from "../script";
import { Told } from "../Told";
import "./Ending.css";

const MOST_PORTRAITS = 7;
/** What one page of names holds, counting each name's frame as four letters. */
const LETTERS_PER_PAGE = 520;

/** A loner who scores beside the winners. A Killer who scores is the winner, and a loner may be one of the lovers. */
const wonAlone = (role: Role, { winner }: Story) =>
  SIDE_OF[role] === "alone" && role !== "killer" && winner !== "lovers";

export function Ending({ story, playhead }: { story: Story; playhead: Playhead }) {
  const winners = story.cast
    .filter(({ id }) => story.scorers.includes(id))
    .sort((a, b) => Number(wonAlone(a.role, story)) - Number(wonAlone(b.role, story)));
  return (
    <div class="story-page story-ending">
      <div class="story-backdrop">
        <Village sky={skyOf("final", story.winner)} />
      </div>
      <h2>{endingText(story.winner ?? "early")}</h2>
      <p>
        <Told sentence={lastWords(story)} />
      </p>
      {winners.length > MOST_PORTRAITS && <Names story={story} winners={winners} playhead={playhead} />}
      {winners.length > 0 && winners.length <= MOST_PORTRAITS && (
        <Portraits story={story} winners={winners} />
      )}
    </div>
  );
}

function Portraits({ story, winners }: { story: Story; winners: Actor[] }) {
  return (
    <ul class="story-winners" aria-label={t("story.winners")}>
      {winners.map(({ id, name, role }, index) => (
        <li key={id} style={{ animationDelay: `${700 + index * 160}ms` }}>
          <RolePortrait role={role} />
          <strong>{name}</strong>
          <span>{roleName(role)}</span>
          {wonAlone(role, story) && <Stamp kind="own_victory" />}
        </li>
      ))}
    </ul>
  );
}

/** A crowd takes turns, so that every winner's name is seen. */
function Names({ story, winners, playhead }: { story: Story; winners: Actor[]; playhead: Playhead }) {
  const { slide, position } = playhead;
  const letters = winners.reduce((sum, { name }) => sum + name.length + 4, 0);
  const pages = Math.ceil(letters / LETTERS_PER_PAGE);
  const page = useSampled(() =>
    Math.min(pages - 1, Math.floor((pages * (position() - slide.start)) / (slide.end - slide.start))),
  );
  const edge = (turn: number) => Math.ceil((turn * winners.length) / pages);
  return (
    <ul class="story-crowd" data-few={letters < LETTERS_PER_PAGE / 2.5} aria-label={t("story.winners")}>
      {winners.slice(edge(page), edge(page + 1)).map(({ id, name, role }) => (
        <li key={id}>{wonAlone(role, story) ? `${name} · ${roleName(role)}` : name}</li>
      ))}
    </ul>
  );
}
