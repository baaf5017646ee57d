import { BookOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../../../platform/i18n/language";
import { Lazy } from "../../../../platform/ui/Lazy";
import { Sheet } from "../../../../platform/ui/Sheet";
import type { Card, Final as Ending } from "../../../../protocol";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { Evening } from "../../../../screens/player/standings/Evening";
import { OwnEvening } from "../../../../screens/player/standings/OwnEvening";
import { RolePortrait } from "../../art/RolePortrait";
import { endings, roleNames } from "../../terms";
import { Oracles } from "../dead/Oracles";
import type { Seat } from "../seat";
import "./Final.css";

const MOTIFS = { village: "sunrise", vampires: "bats", early: "lantern" } as const;

const loadReader = () => import("../../../../screens/story/StoryReader");

const texts = words(
  {
    role: "Rolün",
    won: (points: number) => `Kazandın! +${points} puan`,
    lost: "Bu sefer olmadı",
    unscored: "Bu oyunda puan yok",
    jesters: (names: string) => `Joker'in kişisel zaferi: ${names}`,
    read: "Hikâyeyi oku",
    story: "Oyunun hikâyesi",
    stay: "Bu sayfada kal; yeni oyun açılırsa yerin hazır.",
  },
  {
    role: "Your role",
    won: (points: number) => `You won! +${points} point`,
    lost: "Not this time",
    unscored: "No points in this game",
    jesters: (names: string) => `The Jester's own victory: ${names}`,
    read: "Read the story",
    story: "The story of the game",
    stay: "Stay on this page. If there is a rematch, your seat is kept.",
  },
);

export function Final({ view, me }: Seat) {
  const [reading, setReading] = useState(false);
  const { final, card } = view;
  if (!final) return null;
  const outcome = final.winner ?? "early";
  const board = view.customs?.board_on_phones;
  return (
    <Scene motif={MOTIFS[outcome]} title={endings()[outcome]}>
      {final.jesters.length > 0 && <p>{texts().jesters(final.jesters.map(({ name }) => name).join(", "))}</p>}
      {card && <Reckoning card={card} final={final} />}
      {!board && <OwnEvening game={final.game} view={view} />}
      <Oracles oracles={final.oracles} member={me.id} />
      <button type="button" class="button primary" onClick={() => setReading(true)}>
        <BookOpen size={22} aria-hidden="true" />
        {texts().read}
      </button>
      {board && <Evening game={final.game} view={view} />}
      <small class="muted">{texts().stay}</small>
      {reading && (
        <Sheet title={texts().story} tall onClose={() => setReading(false)}>
          <Lazy load={loadReader}>{({ StoryReader }) => <StoryReader game={final.game} view={view} />}</Lazy>
        </Sheet>
      )}
    </Scene>
  );
}

function Reckoning({ card, final }: { card: Card; final: Ending }) {
  return (
    <div class="phone-reckoning" data-won={Boolean(card.points)}>
      <div class="phone-reckoning-portrait">
        <RolePortrait role={card.role} />
      </div>
      <div>
        <p class="phone-label">{texts().role}</p>
        <p class="phone-name">{roleNames()[card.role]}</p>
        <b>{card.points ? texts().won(card.points) : final.winner ? texts().lost : texts().unscored}</b>
      </div>
    </div>
  );
}
