import { BookOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { words } from "../../platform/i18n/language";
import { Lazy } from "../../platform/ui/Lazy";
import { Sheet } from "../../platform/ui/Sheet";
import type { FinishedGame, View } from "../../protocol";
import { storyTitle } from "./stored";
import "./FinishedGames.css";

const loadReader = () => import("./StoryReader");

const texts = words(
  {
    title: "Biten oyunlar",
    hint: "Okumak ya da indirmek için bir oyun seç.",
    game: (number: number) => `${number}. oyun`,
    kinds: { vampir: "Vampir Köylü", quiz: "Bilgi yarışması" } as Record<string, string>,
  },
  {
    title: "Finished games",
    hint: "Choose a game to read or download.",
    game: (number) => `Game ${number}`,
    kinds: { vampir: "Vampir Köylü", quiz: "Quiz" },
  },
);

/** The room's finished games, the latest first. Each opens its story. */
export function FinishedGames({ view, card }: { view: View; card?: string }) {
  const [open, setOpen] = useState<FinishedGame | null>(null);
  const games = Object.values(view.finished ?? {}).sort((a, b) => b.number - a.number);
  if (games.length === 0) return null;
  const t = texts();
  return (
    <section class={`story-games ${card ?? ""}`} aria-label={t.title}>
      <div>
        <h2>{t.title}</h2>
        <p class="muted">{t.hint}</p>
      </div>
      {games.map((one) => (
        <button key={one.game} type="button" class="button" onClick={() => setOpen(one)}>
          <BookOpen size="1.25em" aria-hidden="true" />
          {t.game(one.number)} · {t.kinds[one.kind]}
        </button>
      ))}
      {open && (
        <Sheet title={`${t.game(open.number)} · ${storyTitle(open.kind)}`} tall onClose={() => setOpen(null)}>
          <Lazy load={loadReader}>{({ StoryReader }) => <StoryReader game={open.game} view={view} />}</Lazy>
        </Sheet>
      )}
    </section>
  );
}
