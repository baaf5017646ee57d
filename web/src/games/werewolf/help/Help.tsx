import { ArrowRight, ChevronDown } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { examples } from "./examples";
import { questions } from "./questions";
import { RoleGuide } from "./RoleGuide";
import { RoundSummary } from "./RoundSummary";
import "./Help.css";

const PAGES = ["round", "roles", "examples", "questions"] as const;
export type Page = (typeof PAGES)[number];

const texts = words(
  {
    pages: "Yardım sayfaları",
    round: "Oyun",
    roles: "Roller",
    examples: "Örnekler",
    questions: "Sorular",
    see: (page: string) => `Ayrıca bak: ${page}`,
  },
  {
    pages: "Help pages",
    round: "Game",
    roles: "Roles",
    examples: "Examples",
    questions: "FAQ",
    see: (page: string) => `See also: ${page}`,
  },
);

/** It is told nothing of the game, so it cannot give away who is reading. */
export function Help() {
  const [page, setPage] = useState<Page>("round");
  const tabs = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    tabs.current?.closest(".sheet-body")?.scrollTo(0, 0);
    tabs.current?.querySelector<HTMLElement>(`[data-page="${page}"]`)?.focus();
  }, [page]);

  const see = (other: Page) => (
    <button type="button" class="help-link" onClick={() => setPage(other)}>
      {texts().see(texts()[other])} <ArrowRight size={16} aria-hidden="true" />
    </button>
  );

  return (
    <div class="help">
      <nav ref={tabs} class="help-tabs" aria-label={texts().pages}>
        {PAGES.map((one) => (
          <button
            key={one}
            type="button"
            data-page={one}
            aria-current={one === page}
            onClick={() => setPage(one)}
          >
            {texts()[one]}
          </button>
        ))}
      </nav>
      {page === "round" && <RoundSummary />}
      {page === "roles" && <RoleGuide />}
      {(page === "round" || page === "roles") && see("examples")}
      {page === "examples" && <Examples />}
      {page === "examples" && see("roles")}
      {page === "questions" &&
        questions().map(({ question, answer, more }) => (
          <details key={question} class="help-question">
            <summary>
              {question} <ChevronDown size={20} aria-hidden="true" />
            </summary>
            <p>{answer}</p>
            {more && see(more)}
          </details>
        ))}
    </div>
  );
}

function Examples() {
  const { cast, sets } = examples();
  return (
    <>
      <p class="muted">{cast}</p>
      {sets.map(({ title, cases }) => (
        <section key={title}>
          <h3>{title}</h3>
          <dl class="help-cases">
            {cases.map(([given, outcome]) => (
              <div key={given}>
                <dt>{given}</dt>
                <dd>{outcome}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </>
  );
}
