import type { ComponentChildren } from "preact";
import { Vignette } from "../../../platform/art/Vignette";
import type { CeremonyStep, Named } from "../../../protocol";
import { TROPHY } from "../../ceremony/art";
import { Confetti } from "../../ceremony/Confetti";
import { Drum } from "../../ceremony/Drum";
import { t } from "../../ceremony/locales";
import { awardPicture, awardWords, listed, placeTitle, placeTotal } from "../../ceremony/words";
import { ownRow } from "../../standings/useStandings";
import type { SeatedProps } from "../Seated";
import { Keepsake } from "./Keepsake";
import { useUnveiled } from "./useUnveiled";
import "./CeremonyPhone.css";

const MOST_NAMED = 6;

/** A guest's phone through the ceremony: a step behind the TV, and never ahead of it. */
export function CeremonyPhone({ link, view, me, room }: SeatedProps) {
  const step = useUnveiled(link, view.ceremony);
  const isOwn = ({ id }: Named) => id === me.id || id === ownRow(view);
  const own = Boolean((step?.award?.winners ?? step?.place?.seats)?.some(isOwn));
  return (
    <main class="ceremony-phone" data-own={own}>
      {own && <Confetti pieces={36} />}
      <div class="ceremony-phone-page" aria-live="polite" data-keepsake={step?.id === "everyone"}>
        {step?.id === "everyone" ? (
          <Keepsake view={view} me={me} room={room} isOwn={isOwn} />
        ) : (
          <Call key={step?.id} step={step} own={own} alone={Boolean(view.customs?.board_on_phones)} />
        )}
      </div>
    </main>
  );
}

/** `alone`: the room has no TV to look at. */
function Call({ step, own, alone }: { step?: CeremonyStep; own: boolean; alone: boolean }) {
  const { id, award, place } = step ?? {};
  const cheer = own && <p class="ceremony-cheer">{t("phone.yours")}</p>;
  if (award) {
    const { title, deed } = awardWords(award);
    return (
      <Card
        picture={<Vignette motif={awardPicture(award)} />}
        title={title}
        winners={award.winners}
        aside={deed}
      >
        {cheer}
      </Card>
    );
  }
  const trophy = <Vignette motif={TROPHY} />;
  if (place) {
    return (
      <Card picture={trophy} title={placeTitle(place)} winners={place.seats} aside={placeTotal(place)}>
        {cheer}
      </Card>
    );
  }
  const aside = alone ? undefined : t("phone.lookUp");
  if (id === "opening") return <Card picture={trophy} title={t("title")} aside={aside} />;
  return <Card picture={<Drum />} title={id === "drumroll" ? t("drumroll") : t("title")} aside={aside} />;
}

interface CardProps {
  picture: ComponentChildren;
  title: string;
  winners?: Named[];
  aside?: string;
  children?: ComponentChildren;
}

function Card({ picture, title, winners, aside, children }: CardProps) {
  return (
    <section class="ceremony-call">
      <div class="ceremony-call-picture">{picture}</div>
      <h1>{title}</h1>
      {winners && (
        <strong>
          <bdi>{listed(winners, MOST_NAMED)}</bdi>
        </strong>
      )}
      {aside && <p>{aside}</p>}
      {children}
    </section>
  );
}
