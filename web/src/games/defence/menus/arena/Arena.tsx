import { useLayoutEffect } from "preact/hooks";
import { CodeForm } from "../../../../platform/ui/CodeForm";
import { mapName } from "../../texts";
import { choices } from "../choices";
import { MapPicture } from "../parts/MapPicture";
import { Page } from "../parts/Page";
import { Waiting } from "../parts/Waiting";
import { goTo, replaceWith } from "../places";
import type { MenuProps } from "../profile";
import { createLobby, fetchLobby, useOwnLobby } from "./api";
import { JoinForm } from "./JoinForm";
import { t } from "./locales";
import "./Arena.css";

/** The way in: open a lobby, or type a code. Whoever has a lobby goes straight to it. */
export function Arena(props: MenuProps) {
  const own = useOwnLobby();
  const code = own?.value?.code;
  useLayoutEffect(() => {
    if (code) replaceWith("arena", code);
  }, [code]);
  if (!own || code) return <Waiting failing={false} />;

  return (
    <Page title={t("title")}>
      <div class="arena-entry">
        <p>{t("pitch")}</p>
        <section class="arena-box menus-board">
          <h2 class="menus-heading">{t("entry.create")}</h2>
          <JoinForm
            {...props}
            action={t("entry.open")}
            send={(founder) => createLobby({ founder, difficulty: choices.value.difficulty })}
            onDone={({ code }) => replaceWith("arena", code)}
          />
        </section>
        <section class="arena-box menus-board">
          <h2 class="menus-heading">{t("entry.invited")}</h2>
          <CodeForm
            label={t("code")}
            action={t("entry.find")}
            find={(typed) => fetchLobby(typed.toUpperCase())}
            onFound={({ code }) => goTo("arena", code)}
          />
        </section>
        <ul class="arena-maps">
          {props.catalogue.maps
            .filter(({ arena }) => arena)
            .map((map) => (
              <li key={map.id} class="arena-map">
                <MapPicture map={map} />
                <b>{mapName(map.id)}</b>
                <small>{t("players", { players: map.players })}</small>
              </li>
            ))}
        </ul>
      </div>
    </Page>
  );
}
