import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Link } from "../../../platform/net/link";
import type { RoomCard } from "../../../protocol";
import { times } from "../../standings/scores";
import { t } from "../locales";
import { StageSound } from "../sound/StageSound";
import type { TvPart } from "../tvPart";
import { typedAddress } from "./address";
import { LogoTab, TitleTab } from "./BrandTabs";
import { Clock } from "./Clock";
import { isFull } from "./fullRoom";
import { Tools } from "./Tools";
import "./TopBar.css";

interface Props {
  link: Link;
  room: RoomCard;
  game: TvPart;
  /** Lifts it over a layer. */
  raised: boolean;
}

/** What never moves: the hour, the clock and the code. */
export function TopBar({ link, room, game, raised }: Props) {
  const playing = useComputed(() => (link.view.value?.phase?.name ?? "lobby") !== "lobby").value;
  const full = useComputed(() => isFull(link.view.value)).value;
  const weight = useComputed(() => link.view.value?.evening?.next_weight).value ?? 1;
  const running = useComputed(() => link.view.value?.phase?.name !== "final").value && playing;
  const slide = useComputed(() => link.view.value?.slide?.kind).value;
  const hour = playing && game.Hour && <game.Hour link={link} />;
  // A lobby's invitation has the left corner, and the welcome slide has logo and title in large.
  const poster = slide === "welcome" && !raised;
  const titled = !hour && (raised || (Boolean(slide) && !poster));
  return (
    <header class="stage-bar" data-raised={raised} data-poster={poster}>
      {hour || (titled && <TitleTab />)}
      {!slide && <Clock link={link} hurryFrom={game.hurryFrom} />}
      <div class="stage-corner">
        <Tools />
        <StageSound link={link} Live={game.Sound} />
        {running && weight !== 1 && (
          <p class="stage-tab stage-weight">
            <strong>{times(weight)}</strong> {weight ? t("topBar.weight") : t("topBar.warmUp")}
          </p>
        )}
        {!poster && <LogoTab titled={titled} />}
        {(playing || raised) && (
          <section class="stage-tab stage-code" aria-label={t("topBar.codeLabel")}>
            <strong translate={false}>{room.code}</strong>
            <span class="stage-one-line">{typedAddress(room)}</span>
            {full && <b>{t("fullRoom")}</b>}
          </section>
        )}
      </div>
    </header>
  );
}

export function HourTab({ title, aside }: { title: string; aside: ComponentChildren }) {
  return (
    <p class="stage-tab stage-hour">
      <strong>{title}</strong>
      <span class="stage-one-line">{aside}</span>
    </p>
  );
}
