import { ArrowRight, ChevronDown } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../../protocol";
import { rolesInPlay } from "./deck";
import { Examples } from "./Examples";
import { t } from "./locales";
import { RoleGuide } from "./RoleGuide";
import { RoundSummary } from "./RoundSummary";
import "./Help.css";

const PAGES = ["round", "roles", "examples", "questions"] as const;
type Page = (typeof PAGES)[number];

/** Each with the page that says more. */
const QUESTIONS = [
  ["groupSplit", "round"],
  ["medium", "roles"],
  ["fool", "roles"],
  ["hiddenChoice", null],
  ["idleChoice", null],
  ["truce", "examples"],
  ["dead", null],
  ["phoneLocked", null],
  ["phoneLost", null],
  ["received", null],
  ["pause", null],
  ["noTv", null],
  ["scoreboard", null],
  ["silence", null],
] as const;

/** It reads only the public deck and phase, so it cannot give away who is reading. */
export function Help({ view }: { view?: Pick<View, "deck" | "phase"> }) {
  const inPlay = rolesInPlay(view?.deck);
  const [page, setPage] = useState<Page>("round");
  const tabs = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    tabs.current?.closest(".sheet-body")?.scrollTo(0, 0);
    tabs.current?.querySelector<HTMLElement>(`[data-page="${page}"]`)?.focus();
  }, [page]);

  const see = (other: Page) => (
    <button type="button" class="help-link" onClick={() => setPage(other)}>
      {t("help.see", { page: t(`help.${other}`) })} <ArrowRight size={16} aria-hidden="true" />
    </button>
  );

  return (
    <div class="help">
      <nav ref={tabs} class="help-tabs" aria-label={t("help.pages")}>
        {PAGES.map((one) => (
          <button
            key={one}
            type="button"
            data-page={one}
            aria-current={one === page}
            onClick={() => setPage(one)}
          >
            {t(`help.${one}`)}
          </button>
        ))}
      </nav>
      {page === "round" && <RoundSummary inPlay={inPlay} autopilot={view?.phase?.autopilot} />}
      {page === "roles" && <RoleGuide inPlay={inPlay} />}
      {(page === "round" || page === "roles") && see("examples")}
      {page === "examples" && <Examples />}
      {page === "examples" && see("roles")}
      {page === "questions" &&
        QUESTIONS.map(([id, more]) => (
          <details key={id} class="help-question">
            <summary>
              {t(`questions.${id}.question`)} <ChevronDown size={20} aria-hidden="true" />
            </summary>
            <p>{t(`questions.${id}.answer`)}</p>
            {more && see(more)}
          </details>
        ))}
    </div>
  );
}
