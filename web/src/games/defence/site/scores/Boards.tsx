import { useEffect, useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../../../platform/constants";
import { refresh } from "../../../../platform/net/query";
import type { Board, BoardRow, SiteInfo } from "../../../../protocol";
import { useRequest } from "../../../../screens/host/account/useRequest";
import { Answer } from "../../../../screens/site/Answer";
import { usePages } from "../../../../screens/site/usePages";
import { markIcon, medalIcon } from "../../art/icons";
import { Picture } from "../../art/Picture";
import { DIFFICULTY_PERCENT, LIVES_POINTS, MAP_PERCENT, WAVE_POINTS } from "../../constants";
import { Lines } from "../../menus/parts/Facts";
import { Page } from "../../menus/parts/Page";
import { addressOf } from "../../menus/places";
import type { DifficultyId } from "../../protocol";
import { difficultyName } from "../../texts";
import { askToEnter } from "../entry";
import { BOARDS, nameGuest } from "./api";
import { t } from "./locales";
import { Row } from "./Row";
import "../../menus/lore/Codex.css";
import "./Boards.css";

/** A replay is made a little after its run ends, and others play meanwhile. */
const REFRESH_MS = 5000;
const TABS = { week: () => markIcon("wave"), all: () => medalIcon("gold") };

export function Boards({ site, of }: { site: SiteInfo; of: string }) {
  const open = of === "all" ? "all" : "week";
  const { list, pager } = usePages<Board>("boards", `${BOARDS}/${open}`);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh("boards"), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <Page title={t("boards.title")}>
      <nav class="menus-chapters scores-tabs">
        {(["week", "all"] as const).map((name) => (
          <a
            key={name}
            class={`menus-pressable ${name === open ? "menus-paper" : "menus-board"}`}
            href={addressOf("scores", name)}
            aria-current={name === open ? "page" : undefined}
          >
            <Picture of={TABS[name]()} />
            {t(`boards.${name}`)}
          </a>
        ))}
      </nav>
      <div class="site-column">
        <Answer to={list}>
          {({ rows, own, players, may_name }) => (
            <>
              {own && !rows.some(({ player }) => player === own.player) && <Row row={own} own />}
              {own && may_name && <GuestName own={own} />}
              {own && !own.rank && site.public && (
                <div class="site-panel menus-board">
                  <p>{t("boards.accountsOnly")}</p>
                  <button type="button" class="button primary" onClick={() => askToEnter("register")}>
                    {t("boards.register")}
                  </button>
                </div>
              )}
              <h2 class="menus-heading">{t("boards.players", { players })}</h2>
              {rows.length ? (
                <ol class="scores-rows">
                  {rows.map((row) => (
                    <li key={row.player}>
                      <Row row={row} own={row.player === own?.player} />
                    </li>
                  ))}
                </ol>
              ) : (
                <p class="site-panel menus-paper">{t("boards.empty")}</p>
              )}
            </>
          )}
        </Answer>
        {pager}
        <Scoring />
      </div>
    </Page>
  );
}

function GuestName({ own }: { own: BoardRow }) {
  const [typed, setTyped] = useState<string | null>(null);
  const request = useRequest({ name_taken: t("name.taken") });
  if (own.guest && typed === null) {
    return (
      <button type="button" class="button quiet" onClick={() => setTyped(own.guest)}>
        {t("name.change")}
      </button>
    );
  }
  function submit(event: Event): void {
    event.preventDefault();
    request.run(nameGuest(typed ?? ""), () => {
      setTyped(null);
      refresh("boards");
    });
  }
  return (
    <form class="site-panel menus-board" onSubmit={submit}>
      <label class="desk-labelled">
        {t("name.label")}
        <input
          class="field"
          required
          autocomplete="nickname"
          maxLength={MAX_NAME_LENGTH}
          value={typed ?? ""}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      {request.refusal}
      <button type="submit" class="button primary" disabled={request.busy}>
        {t("name.save")}
      </button>
    </form>
  );
}

function Scoring() {
  const factors = Object.entries(DIFFICULTY_PERCENT).map(([id, percent]) =>
    t("scoring.factor", { difficulty: difficultyName(id as DifficultyId), factor: percent / 100 }),
  );
  return (
    <section class="site-panel menus-board">
      <h2>{t("scoring.title")}</h2>
      <Lines
        of={[
          t("scoring.waves", { points: WAVE_POINTS }),
          t("scoring.lives", { points: LIVES_POINTS }),
          t("scoring.difficulty", { factors: factors.join(" · ") }),
          t("scoring.map", { percent: MAP_PERCENT }),
          t("scoring.when"),
        ]}
      />
    </section>
  );
}
