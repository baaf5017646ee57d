import { byName } from "../../../../platform/i18n/names";
import type { VillagesView } from "../../../../protocol";
import type { SeatedProps } from "../../../../screens/player/Seated";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { Evening } from "../../../../screens/player/standings/Evening";
import { OwnEvening } from "../../../../screens/player/standings/OwnEvening";
import { Houses } from "../../player/board/Houses";
import { Oracles } from "../../player/dead/Oracles";
import { Outcome, ReadStory } from "../../player/scenes/Final";
import { newsText } from "../../player/scenes/news";
import { newestFirst } from "../../view";
import { asOneVillage } from "../oneVillage";
import { scoreLine } from "../parts/words";
import { villagesOf } from "../view";
import { Bets } from "./Bets";
import { t } from "./locales";
import "../../player/board/Board.css";
import "../../player/scenes/Announcements.css";
import "./Watching.css";

const LATEST_NEWS = 2;

/** For a guest with no game left to play: how their own went, and the villages to bet on. */
export function Watching(props: SeatedProps<VillagesView>) {
  const { link, view, me } = props;
  const { card, final, phase } = view;
  const houses = Object.values(view.houses ?? {}).sort(byName);
  const over = phase?.name === "final";
  const why = over ? "over" : phase?.finalists ? "audience" : "late";
  const below = (
    <>
      <Best {...props} />
      {over ? <Aftermath view={view} /> : <StageNews view={view} />}
      <Bets link={link} view={view} />
      {final && <Oracles final={final} member={me.id} />}
    </>
  );
  return (
    <>
      {final ? (
        <Outcome final={final} card={card}>
          {below}
        </Outcome>
      ) : (
        <Scene motif="lantern" title={t(`${why}.title`)} text={t(`${why}.text`)}>
          {below}
        </Scene>
      )}
      {houses.length > 0 && (
        <section class="phone-panel phone-own-village" aria-label={t("whoWasWho")}>
          <Houses houses={houses} view={asOneVillage(view)} />
        </section>
      )}
    </>
  );
}

function Best({ view, me }: SeatedProps<VillagesView>) {
  const best = villagesOf(view).find(({ id }) => view.phase?.on_stage || id === view.own_table?.id)?.best;
  if (!best) return null;
  return <p class="phone-best">{best.id === me.id ? t("best.you") : t("best.other", { name: best.name })}</p>;
}

function StageNews({ view }: { view: VillagesView }) {
  const news = view.phase?.on_stage ? newestFirst(view.news).slice(0, LATEST_NEWS) : [];
  if (news.length === 0) return null;
  return (
    <ul class="phone-news">
      {news.map((one) => (
        <li key={one.index}>{newsText(one)}</li>
      ))}
    </ul>
  );
}

function Aftermath({ view }: { view: VillagesView }) {
  const [last] = Object.values(view.finished ?? {}).sort((a, b) => b.number - a.number);
  const score = !view.phase?.on_stage && scoreLine(villagesOf(view));
  return (
    <>
      {score && <p class="muted">{t("score", { score })}</p>}
      {last && villagesOf(view).length > 0 && <ReadStory game={last.game} view={view} />}
      {view.customs?.board_on_phones ? <Evening view={view} /> : <OwnEvening view={view} />}
    </>
  );
}
