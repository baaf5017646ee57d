import { ChevronLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { withTexts } from "../../../platform/i18n/loading";
import { refusalTexts } from "../../../platform/i18n/refusals";
import type { Link } from "../../../platform/net/link";
import { JoinForm } from "../../player/join/JoinForm";
import { phoneFor } from "../../player/parts";
import { Seated } from "../../player/Seated";
import { ActionBar, GameActions } from "../ActionBar";
import { t } from "../locales";
import { hostPlays, inPlay, onlyPlays } from "../roster";
import { useDesk } from "../useDesk";
import { SeatLink } from "./SeatLink";
import "./SeatScreen.css";

/** A player's screen in the desk's place: a playing host's own, or that of the guest they act for. */
export function SeatScreen() {
  const desk = useDesk();
  const [seat, link] = [desk.seat.value, desk.ownLink.value];
  if (seat && seat !== "own") return <GuestsSeat key={seat.member} member={seat.member} />;
  return (
    <Screen title={t("seatScreen.own")} link={link} own>
      {link?.view.value?.me && !(onlyPlays(desk.view) && inPlay(desk.view)) && (
        <ActionBar>
          <GameActions onGuide={() => desk.sit(null)} />
        </ActionBar>
      )}
    </Screen>
  );
}

/** It has no action bar, since the guest may be holding the phone. */
function GuestsSeat({ member }: { member: string }) {
  const { room, view } = useDesk();
  const link = useMemo(() => new SeatLink(room.id, "desk", { member }), [room.id, member]);
  useEffect(() => () => link.leave(), [link]);
  const title = (name: string) => t(`seatScreen.${hostPlays(view) ? "handOver" : "actingFor"}`, { name });
  return <Screen title={title(view.members?.[member]?.name ?? "")} link={link} />;
}

interface Props {
  title: string;
  link: Link | null;
  own?: boolean;
  children?: ComponentChildren;
}

function Screen({ title, link, own = false, children }: Props) {
  const desk = useDesk();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div class="desk-seat" data-own={own} data-only-plays={onlyPlays(desk.view)}>
      <section class="desk-seat-head" aria-label={title}>
        <button type="button" class="button" onClick={() => desk.sit(null)}>
          <ChevronLeft size={20} />
          {t("seatScreen.back")}
        </button>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
      </section>
      <div class="desk-seat-phone">{link && <Phone link={link} />}</div>
      {children}
    </div>
  );
}

function Phone({ link }: { link: Link }) {
  const { room } = useDesk();
  const view = link.view.value;
  const me = view?.me;
  const refusal = link.refusal.value ?? (me?.kicked ? "kicked" : view?.replaced && "phone_replaced");
  if (refusal || !view) {
    return (
      <p class="desk-seat-note" role="status">
        {refusal ? refusalTexts()[refusal] : t("seatScreen.connecting")}
      </p>
    );
  }
  if (me) return <Seated link={link} view={view} me={me} room={room} />;
  return (
    <JoinForm link={link} code={room.code} onTyping={() => withTexts(phoneFor(view)()).catch(() => null)} />
  );
}
