import { Vignette } from "../../../../platform/art/Vignette";
import { byName } from "../../../../platform/i18n/names";
import type { News } from "../../../../protocol";
import { Roster } from "../../../../screens/tv/roster/Roster";
import { FittedHeadline } from "../../../../screens/tv/scenes/Headline";
import type { WerewolfLink } from "../../view";
import { HouseTile } from "../HouseTile";
import { Fate } from "./Fate";
import { headlineOfNews, STAMP_OF } from "./news";
import "./Moment.css";

const MOST_IN_THE_SPOTLIGHT = 3;

/** One piece of news, alone on a darkened stage. */
export function Moment({ link, news }: { link: WerewolfLink; news: News }) {
  const headline = () => headlineOfNews(news, link.view.value ?? {});
  const { motif, aside } = headline();
  const seats = news.kind === "cancelled" ? [] : news.seats;
  const dying = news.kind !== "reveal" && seats.some((house) => !house.alive);
  const several = seats.length > 1;
  return (
    <div class="stage-layer stage-moment" data-dying={dying} aria-live="polite">
      {seats.length > MOST_IN_THE_SPOTLIGHT ? (
        <Roster Tile={HouseTile} homes={[...seats].sort(byName)} />
      ) : (
        <div class="stage-moment-cast" data-several={several}>
          {seats.map((house) => (
            <div key={house.id}>
              <Fate house={house} dying={dying} stamp={STAMP_OF[news.kind]} />
              {several && <p class="stage-moment-name">{house.name}</p>}
            </div>
          ))}
          {!seats.length && motif && (
            <div class="stage-moment-motif">
              <Vignette motif={motif} />
            </div>
          )}
        </div>
      )}
      <FittedHeadline say={() => ({ title: headline().title, aside: several ? undefined : aside })} />
    </div>
  );
}
