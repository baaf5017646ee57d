import { DoorOpen, UserPlus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { refusalTexts } from "../../../../platform/i18n/refusals";
import { Sheet } from "../../../../platform/ui/Sheet";
import { MOST_IN_ARENA } from "../../constants";
import type { CatalogueMap, LobbyCommand, LobbyView, SeatView } from "../../protocol";
import { mapFeature, mapName } from "../../texts";
import { Difficulties } from "../campaign/Difficulties";
import { MapPicture } from "../parts/MapPicture";
import { addressOf, replaceWith } from "../places";
import type { MenuProps } from "../profile";
import { tellLobby } from "./api";
import { Invitation } from "./Invitation";
import { JoinForm } from "./JoinForm";
import { t } from "./locales";
import { ReadyBar } from "./ReadyBar";
import { SeatCard } from "./SeatCard";

interface Props extends MenuProps {
  lobby: LobbyView;
  own?: SeatView;
  map?: CatalogueMap;
  offline: boolean;
  refusal: ComponentChildren;
  tell(command: LobbyCommand, then?: () => void): void;
  onJoin(lobby: LobbyView): void;
  onMuster(): void;
}

export function Lobby({ lobby, own, map, offline, refusal, tell, onJoin, onMuster, ...menu }: Props) {
  const [inviting, setInviting] = useState(false);
  const [removing, setRemoving] = useState<SeatView | null>(null);
  const { seats, playing } = lobby;
  const leads = own === seats[0] && own !== undefined && !playing;
  const full = seats.length === MOST_IN_ARENA;
  const shut = lobby.removed ? "removed_from_lobby" : playing ? "lobby_playing" : full && "lobby_full";

  return (
    <div class="arena-lobby">
      {!own && (
        <section class="arena-box arena-alone menus-board">
          <h2>
            {seats[0] && !shut
              ? t("join.invited", { name: seats[0].name })
              : t("join.lobby", { code: lobby.code })}
          </h2>
          {shut ? (
            <>
              <p role="status">{refusalTexts()[shut]}</p>
              <a class="button" href={addressOf("arena")}>
                {t("toArena")}
              </a>
            </>
          ) : (
            <JoinForm
              {...menu}
              action={t("join.go")}
              send={(join) => tellLobby(lobby.code, join)}
              onDone={onJoin}
            />
          )}
        </section>
      )}
      <ul class="arena-seats" aria-label={t("seats")}>
        {seats.map((seat, place) => (
          <SeatCard
            key={seat.id}
            seat={seat}
            place={place}
            own={seat === own}
            playing={playing}
            onMuster={seat === own && !playing ? onMuster : undefined}
            onRemove={leads && seat !== own ? () => setRemoving(seat) : undefined}
          />
        ))}
        {own && !full && !playing && (
          <li class="arena-vacancy">
            <button type="button" class="menus-pressable" onClick={() => setInviting(true)}>
              <UserPlus aria-hidden="true" />
              <b>{t("invite.action")}</b>
              <span>{t("invite.free", { free: MOST_IN_ARENA - seats.length })}</span>
              <span class="arena-code" translate={false}>
                {lobby.code}
              </span>
            </button>
          </li>
        )}
      </ul>
      {map && (
        <section class="arena-field menus-board">
          <div class="arena-map">
            <MapPicture map={map} />
          </div>
          <h2>{mapName(map.id)}</h2>
          <p>{mapFeature(map.id)}</p>
        </section>
      )}
      <section class="arena-terms">
        <Difficulties
          of={menu.catalogue.difficulties}
          value={lobby.difficulty}
          disabled={!leads}
          onChange={(difficulty) => tell({ type: "choose_difficulty", difficulty })}
        />
        {!leads && !playing && <p class="muted">{t("founderChooses")}</p>}
        {own && (
          <button
            type="button"
            class="button quiet"
            onClick={() => tell({ type: "leave" }, () => replaceWith("home"))}
          >
            <DoorOpen aria-hidden="true" />
            {t("leave")}
          </button>
        )}
      </section>
      {own && <ReadyBar {...{ lobby, own, offline, refusal, tell }} />}
      {inviting && <Invitation lobby={lobby} onClose={() => setInviting(false)} />}
      {removing && (
        <Sheet
          title={t("remove.title", { name: removing.name })}
          onClose={() => setRemoving(null)}
          footer={
            <button
              type="button"
              class="button danger"
              onClick={() => {
                tell({ type: "remove", seat: removing.id });
                setRemoving(null);
              }}
            >
              {t("remove.confirm")}
            </button>
          }
        >
          <p>{t(removing.connected ? "remove.forGood" : "remove.mayReturn")}</p>
        </Sheet>
      )}
    </div>
  );
}
