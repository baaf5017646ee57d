import { Eye, Ghost, Home, Moon, Users } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../../../platform/net/link";
import type { AnyView } from "../../../platform/net/view";
import { usePeek } from "../../../platform/ui/usePeek";
import type { ChannelRow } from "../../../protocol";
import { t } from "../locales";
import { Messages } from "../Messages";
import { channelsIn, labelOf, messagesIn } from "../reading";
import { Composer } from "./Composer";
import { notebookOf } from "./Notebook";
import "../refusals";
import "./Chat.css";

const ICONS = { room: Home, table: Users, team: Moon, out: Ghost };

export interface TalkProps {
  link: Link;
  view: AnyView;
}

/** A guest's channels. */
export function Chat({ link, view }: TalkProps) {
  const channels = channelsIn(view);
  const [open, choose] = useOpenChannel(channels, view);
  if (!open) return <p class="talk-empty">{t("chat.none")}</p>;

  const closed = view.silenced ? t("refusals.silenced") : !view.writable?.[open.id] && t("chat.onlyReads");
  return (
    <div class="talk-chat">
      <div class="talk-tabs">
        {channels.map((channel) => {
          const Icon = ICONS[channel.kind];
          return (
            <button
              key={channel.kind}
              type="button"
              aria-pressed={channel === open}
              onClick={() => choose(channel.id)}
            >
              <Icon size={18} aria-hidden="true" />
              {labelOf(channel)}
              {channel !== open && <Unread count={notebookOf(link).unread(view, channel)} />}
            </button>
          );
        })}
      </div>
      {open.kind === "team" ? (
        <Concealed key={open.id} link={link} view={view} channel={open} />
      ) : (
        <Reading key={open.id} link={link} view={view} channel={open} />
      )}
      {/* A new field for each channel: whoever is typing at dawn must not go on in the village. */}
      {closed ? (
        <p class="talk-closed">{closed}</p>
      ) : (
        <Composer key={`to ${open.id}`} link={link} channel={open} />
      )}
    </div>
  );
}

/** When the guest's rights change, it turns to a channel that they may write in, unless it shows one. */
function useOpenChannel(channels: ChannelRow[], view: AnyView) {
  const writable = channels.filter(({ id }) => view.writable?.[id]);
  const rights = writable.map(({ id }) => id).join();
  const shown = useRef({ id: "", rights });
  const [, redraw] = useState({});
  const kept = (shown.current.rights === rights ? channels : writable).find(
    ({ id }) => id === shown.current.id,
  );
  const open = kept ?? writable[0] ?? channels[0];
  shown.current = { id: open?.id ?? "", rights };
  const choose = (id: string) => {
    shown.current.id = id;
    redraw({});
  };
  return [open, choose] as const;
}

export function Unread({ count }: { count: number }) {
  if (!count) return null;
  return (
    <span class="talk-unread" role="img" aria-label={t("chat.unread", { count })}>
      {count}
    </span>
  );
}

function Reading({ link, view, channel }: TalkProps & { channel: ChannelRow }) {
  const messages = messagesIn(view, channel.id);
  const last = messages[messages.length - 1]?.n ?? 0;
  useEffect(() => notebookOf(link).markRead(channel.id, last), [link, channel.id, last]);
  return (
    <>
      <p class="talk-readers">
        {channel.alone ? t("chat.notes") : t(`chat.readers.${channel.kind}`)}
        {channel.overheard && ` ${t(`chat.overheard.${channel.overheard}`)}`}
      </p>
      <Messages messages={messages} label={labelOf(channel)} me={view.me?.id} />
    </>
  );
}

/** Who reads it, and what they wrote, are in the page only while the button is held. */
function Concealed(props: TalkProps & { channel: ChannelRow }) {
  const { alone } = notebookOf(props.link);
  const peek = usePeek();
  return (
    <>
      {alone.value || peek.open ? (
        <Reading {...props} />
      ) : (
        <div class="talk-cover">
          <Moon size={36} aria-hidden="true" />
          <p>{t("chat.cover")}</p>
        </div>
      )}
      <div class="talk-peek">
        {!alone.value && (
          <button type="button" class="button holdable" {...peek.handlers}>
            <Eye size={20} aria-hidden="true" />
            {t("chat.hold")}
          </button>
        )}
        <label>
          <input
            type="checkbox"
            checked={alone.value}
            onChange={({ currentTarget }) => {
              alone.value = currentTarget.checked;
            }}
          />
          {t("chat.alone")}
        </label>
      </div>
    </>
  );
}
