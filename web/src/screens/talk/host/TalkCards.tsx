import { Hand, MessagesSquare, X } from "lucide-preact";
import type { RoomSettings } from "../../../protocol";
import { Action } from "../../host/controls/Action";
import { useDraft } from "../../host/controls/useDraft";
import { DeskSheet } from "../../host/overlays/DeskSheet";
import { useDesk } from "../../host/useDesk";
import { t } from "../locales";
import { Author } from "../Messages";
import { channelsIn, handsIn } from "../reading";
import { ChannelsSheet } from "./ChannelsSheet";
import { type TalkSettings, TalkSwitches } from "./TalkSwitches";
import "../refusals";
import "./TalkCards.css";

const HANDS_SHOWN = 5;

/** Who waits to speak, and the way to the channels. Below the game's own cards, which a hand must not move. */
export function TalkCard() {
  const desk = useDesk();
  const hands = handsIn(desk.view);
  const reads = channelsIn(desk.view).length > 0;
  const lower = (member: string | null) => desk.send({ type: "lower_hand", member });
  if (hands.length === 0 && !reads) return null;
  return (
    <section class="desk-card talk-card" aria-label={t("desk.title")}>
      {hands.length > 0 && (
        <>
          <h2>{t("hands.count", { count: hands.length })}</h2>
          <ol class="desk-rows" aria-label={t("hands.title")}>
            {hands.slice(0, HANDS_SHOWN).map(({ id, name, group }, index) => (
              <li key={id} class="desk-row">
                {index + 1}.
                <span class="desk-grow">
                  <Author name={name} group={group} />
                </span>
                <Action label={t("hands.lower")} onClick={() => lower(id)} />
              </li>
            ))}
          </ol>
          {hands.length > 1 && <Action icon={Hand} label={t("hands.lowerAll")} onClick={() => lower(null)} />}
        </>
      )}
      {reads && (
        <Action icon={MessagesSquare} label={t("desk.read")} onClick={() => desk.open(<ChannelsSheet />)} />
      )}
    </section>
  );
}

/** Whose turn it is to speak, on top of the action bar, where it moves nothing. */
export function NextHand() {
  const desk = useDesk();
  const [next, ...others] = handsIn(desk.view);
  if (!next) return null;
  return (
    <button
      type="button"
      class="button talk-next"
      aria-label={t("hands.lowerNamed", { name: next.name })}
      onClick={() => desk.send({ type: "lower_hand", member: next.id })}
    >
      <Hand size={20} aria-hidden="true" />
      <bdi>{next.name}</bdi>
      {others.length > 0 && <small>+{others.length}</small>}
      <X size={18} aria-hidden="true" />
    </button>
  );
}

/** A line that tells what is on, and opens the switches. */
export function TalkSettingsRow() {
  const desk = useDesk();
  const { channels, hands, reactions } = desk.view.customs as RoomSettings;
  const state = [
    t("desk.channels", { count: channels.length }),
    hands && t("switches.hands.label"),
    reactions && t("switches.reactions.label"),
  ];
  return (
    <button type="button" class="desk-row roomy" onClick={() => desk.open(<SettingsSheet />)}>
      <MessagesSquare />
      <span class="desk-grow">
        {t("desk.title")} <span class="desk-hint">{state.filter(Boolean).join(" · ")}</span>
      </span>
    </button>
  );
}

function SettingsSheet() {
  const desk = useDesk();
  const [settings, change] = useDraft<TalkSettings>(desk.view.customs as RoomSettings, (next) =>
    desk.changeSettings(next),
  );
  return (
    <DeskSheet title={t("desk.title")}>
      <TalkSwitches settings={settings} onChange={change} />
    </DeskSheet>
  );
}
