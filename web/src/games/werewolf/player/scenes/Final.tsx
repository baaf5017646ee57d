import { BookOpen } from "lucide-preact";
import type { RenderableProps } from "preact";
import { useState } from "preact/hooks";
import type { AnyView } from "../../../../platform/net/view";
import { Lazy } from "../../../../platform/ui/Lazy";
import { Sheet } from "../../../../platform/ui/Sheet";
import type { Card, Final as Ending } from "../../../../protocol";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { Evening } from "../../../../screens/player/standings/Evening";
import { OwnEvening } from "../../../../screens/player/standings/OwnEvening";
import { killerMotif, loversMotif } from "../../art/motifs";
import { RolePortrait } from "../../art/RolePortrait";
import { endingText, introduced, roleName } from "../../terms";
import { Oracles } from "../dead/Oracles";
import { t } from "../locales";
import type { Seat } from "../seat";
import "./Final.css";
import "./scenes.css";

const motifs = () =>
  ({
    village: "sunrise",
    vampires: "bats",
    lovers: loversMotif(),
    killer: killerMotif(),
    early: "lantern",
  }) as const;

const loadReader = () => import("../../../../screens/story/StoryReader");

export function Final({ view, me }: Seat) {
  const { final, card } = view;
  if (!final) return null;
  const board = view.customs?.board_on_phones;
  return (
    <Outcome final={final} card={card}>
      {!board && <OwnEvening view={view} />}
      <Oracles final={final} member={me.id} />
      <ReadStory game={final.game} view={view} />
      {board && <Evening view={view} />}
      <small class="muted">{t("final.stay")}</small>
    </Outcome>
  );
}

/** Who won, and how this seat fared. */
export function Outcome({ final, card, children }: RenderableProps<{ final: Ending; card?: Card }>) {
  const outcome = final.winner ?? "early";
  return (
    <Scene
      motif={motifs()[outcome]}
      title={endingText(outcome)}
      text={final.victors?.map(introduced).join(", ")}
    >
      {final.jesters.length > 0 && (
        <p>{t("final.jesters", { names: final.jesters.map(({ name }) => name).join(", ") })}</p>
      )}
      {final.loners && <p>{t("final.loners", { names: final.loners.map(introduced).join(", ") })}</p>}
      {card && <Reckoning card={card} final={final} />}
      {children}
    </Scene>
  );
}

export function ReadStory({ game, view }: { game: string; view: AnyView }) {
  const [reading, setReading] = useState(false);
  return (
    <>
      <button type="button" class="button primary" onClick={() => setReading(true)}>
        <BookOpen size={22} aria-hidden="true" />
        {t("final.read")}
      </button>
      {reading && (
        <Sheet title={t("final.story")} tall onClose={() => setReading(false)}>
          <Lazy load={loadReader}>{({ StoryReader }) => <StoryReader game={game} view={view} />}</Lazy>
        </Sheet>
      )}
    </>
  );
}

function Reckoning({ card, final }: { card: Card; final: Ending }) {
  return (
    <div class="phone-reckoning" data-won={Boolean(card.points)}>
      <div class="phone-reckoning-portrait">
        <RolePortrait role={card.role} />
      </div>
      <div>
        <p class="phone-label">{t("final.role")}</p>
        <p class="phone-name">{roleName(card.role)}</p>
        <b>
          {card.points
            ? t("final.won", { points: card.points })
            : final.winner
              ? t("final.lost")
              : t("final.unscored")}
        </b>
      </div>
    </div>
  );
}
