import { useEffect, useRef } from "preact/hooks";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import { useRequest } from "../../../../screens/host/account/useRequest";
import type { ChooseTeam, LobbyCommand } from "../../protocol";
import { play } from "../../sound";
import { choose } from "../choices";
import { Page } from "../parts/Page";
import { Waiting } from "../parts/Waiting";
import { addressOf, goTo, replaceWith } from "../places";
import type { MenuProps } from "../profile";
import { Loadout } from "../team/Loadout";
import { tellLobby } from "./api";
import { Lobby } from "./Lobby";
import { t } from "./locales";
import { arenaFor } from "./maps";
import { TeamBar } from "./TeamBar";
import { useLobby } from "./useLobby";
import "./Arena.css";

/** A lobby, or the choice of a team for it, which keeps the seat meanwhile. */
export function LobbyPage({ code, mustering, ...menu }: MenuProps & { code: string; mustering: boolean }) {
  const { lobby, fault, show } = useLobby(code);
  const { refusal, run } = useRequest();
  const own = lobby?.seats.find(({ id }) => id === lobby.you);

  const tell = (command: LobbyCommand, then?: () => void) =>
    run(tellLobby(code, command), (next) => {
      show(next);
      then?.();
    });

  // Only a match that begins before their eyes takes the player along. Or Back could never leave it.
  const gathered = useRef(false);
  useEffect(() => {
    if (gathered.current && own && lobby?.playing) replaceWith("match", code);
    gathered.current = Boolean(own && !lobby?.playing);
  });
  const company = lobby?.seats.length;
  useEffect(() => {
    if (company) play("select");
  }, [company]);

  if (fault && fault !== "unavailable")
    return (
      <Page title={t("title")}>
        <div class="arena-box arena-alone menus-board">
          <p role="alert">{refusalTexts()[fault === "malformed" ? "no_such_lobby" : fault]}</p>
          <a class="menus-plaque menus-pressable" href={addressOf("arena")}>
            {t("toArena")}
          </a>
        </div>
      </Page>
    );
  if (!lobby) return <Waiting failing={fault !== null} />;

  const map = arenaFor(menu.catalogue, lobby.seats.length);
  if (mustering && own && map)
    return (
      <Loadout
        {...menu}
        map={map}
        back={addressOf("arena", code)}
        bar={(team) => (
          <TeamBar
            catalogue={menu.catalogue}
            team={team}
            refusal={refusal}
            onSave={() =>
              tell({ type: "choose_team", ...team } as ChooseTeam, () => replaceWith("arena", code))
            }
          />
        )}
      />
    );

  function muster() {
    if (!own || !lobby) return;
    choose({ team: { hero: own.hero, classes: own.classes } });
    // So that no match begins while they choose.
    tell({ type: "set_ready", ready: false, difficulty: lobby.difficulty });
    goTo("muster", code);
  }

  return (
    <Page title={t("title")} map={map}>
      <Lobby
        {...menu}
        {...{ lobby, own, map, refusal, tell }}
        offline={fault !== null}
        onJoin={show}
        onMuster={muster}
      />
    </Page>
  );
}
