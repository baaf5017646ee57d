import { Vignette } from "../../../platform/art/Vignette";
import type { Link } from "../../../platform/net/link";
import type { Ceremony, CeremonyStep } from "../../../protocol";
import { useBrand } from "../../branding/Branded";
import { TROPHY } from "../../ceremony/art";
import { Confetti } from "../../ceremony/Confetti";
import { t } from "../../ceremony/locales";
import { awardPicture, awardWords, listed, placeTitle } from "../../ceremony/words";
import { Scoreboard } from "../Scoreboard";
import { Subtitle } from "../scenes/Subtitle";
import { Billing } from "./Billing";
import { Fireworks } from "./Fireworks";
import { Podium } from "./Podium";
import { Theatre } from "./Theatre";
import { useCeremonySound } from "./useCeremonySound";
import "./CeremonyStage.css";

const MOST_WINNERS_NAMED = 20;
const MOST_MEMBERS_NAMED = 24;

/** The end of the evening. All that it shows is the room's state, so every TV agrees, also after a reload. */
export function CeremonyStage({ link, room, ceremony }: { link: Link; room: string; ceremony: Ceremony }) {
  const step = ceremony.steps[ceremony.steps.length - 1] as CeremonyStep;
  const { id, award, place } = step;
  const onPodium = Boolean(place) || id === "drumroll";
  const occasion = useBrand()?.title;
  useCeremonySound(link, step, ceremony.since);
  return (
    <section class="ceremony-stage" aria-label={t("title")} data-step={award ? "award" : id}>
      <Theatre>
        {id === "champion" && <Fireworks />}
        {(id === "champion" || id === "everyone") && <Confetti pieces={id === "champion" ? 70 : 30} />}
        {onPodium && <Podium steps={ceremony.steps} />}
        {id === "everyone" && <Scoreboard link={link} room={room} farewell />}
        <div class="ceremony-words" aria-live="polite">
          {award && (
            <div key={id} class="ceremony-award">
              <div class="ceremony-medal">
                <Vignette motif={awardPicture(award)} />
              </div>
              <Billing
                title={() => awardWords(award).title}
                names={listed(award.winners, MOST_WINNERS_NAMED)}
                aside={awardWords(award).deed}
              />
            </div>
          )}
          {place && (
            <Billing
              key={id}
              title={() => placeTitle(place)}
              names={listed(place.seats, MOST_WINNERS_NAMED)}
              aside={listed(place.members, MOST_MEMBERS_NAMED)}
            />
          )}
          {id === "drumroll" && <Billing title={() => t("drumroll")} />}
        </div>
      </Theatre>
      {id === "opening" && (
        <div class="ceremony-plaque">
          <Vignette motif={TROPHY} />
          {occasion && <p class="ceremony-occasion">{occasion}</p>}
          <h1>{t("title")}</h1>
          <Subtitle say={() => t("title")} />
        </div>
      )}
    </section>
  );
}
