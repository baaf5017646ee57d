import { BookOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import type { AnyView } from "../../platform/net/view";
import { Lazy } from "../../platform/ui/Lazy";
import { Sheet } from "../../platform/ui/Sheet";
import type { FinishedGame } from "../../protocol";
import { t } from "../locales";
import { gameNamed } from "../registry";
import { storyTitle } from "./labels";
import "./FinishedGames.css";

const loadReader = () => import("./StoryReader");

/** The room's finished games, the latest first. Each opens its story. */
export function FinishedGames({ view, card }: { view: AnyView; card?: string }) {
  const [open, setOpen] = useState<FinishedGame | null>(null);
  const games = Object.values(view.finished ?? {})
    .filter(({ kind }) => gameNamed(kind)?.story)
    .sort((a, b) => b.number - a.number);
  if (games.length === 0) return null;
  return (
    <section class={`story-games ${card ?? ""}`} aria-label={t("finishedGames.title")}>
      <div>
        <h2>{t("finishedGames.title")}</h2>
        <p class="muted">{t("finishedGames.hint")}</p>
      </div>
      {games.map((one) => (
        <button key={one.game} type="button" class="button" onClick={() => setOpen(one)}>
          <BookOpen size="1.25em" aria-hidden="true" />
          {t("finishedGames.game", { number: one.number })} · {gameNamed(one.kind)?.names().title}
        </button>
      ))}
      {open && (
        <Sheet
          title={`${t("finishedGames.game", { number: open.number })} · ${storyTitle(open.kind)}`}
          tall
          onClose={() => setOpen(null)}
        >
          <Lazy load={loadReader}>{({ StoryReader }) => <StoryReader game={open.game} view={view} />}</Lazy>
        </Sheet>
      )}
    </section>
  );
}
