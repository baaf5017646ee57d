import { MessageCircle, MessageCircleOff, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { MessageRow } from "../../../protocol";
import { Action } from "../../host/controls/Action";
import { DeskSheet } from "../../host/overlays/DeskSheet";
import { useDesk } from "../../host/useDesk";
import { t } from "../locales";
import { Messages } from "../Messages";
import { channelsIn, labelOf, messagesIn } from "../reading";
import "./ChannelsSheet.css";

/** The channels that this desk reads. A secret one shows only once it has been chosen. */
export function ChannelsSheet() {
  const desk = useDesk();
  const channels = channelsIn(desk.view);
  const [chosen, choose] = useState(channels.find(({ kind }) => kind === "room")?.id ?? "");
  const open = channels.find(({ id }) => id === chosen);
  return (
    <DeskSheet title={t("chat.title")} tall>
      <select
        class="field"
        aria-label={t("desk.channel")}
        value={open?.id ?? ""}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {!open && <option value="">{t("desk.choose")}</option>}
        {channels.map((channel) => (
          <option key={channel.id} value={channel.id}>
            {[labelOf(channel), channel.name].filter(Boolean).join(" · ")}
          </option>
        ))}
      </select>
      {open && (
        <div class="talk-overheard">
          <Messages
            key={open.id}
            messages={messagesIn(desk.view, open.id)}
            label={labelOf(open)}
            tools={(message) => <Tools message={message} />}
          />
        </div>
      )}
    </DeskSheet>
  );
}

function Tools({ message: { by, channel, n, text } }: { message: MessageRow }) {
  const desk = useDesk();
  const muted = Boolean(desk.view.muted?.[by.id]);
  // It asks first, since a new message may have moved the list under the finger.
  const remove = () =>
    desk.confirm({
      title: t("desk.deleteTitle"),
      body: `${by.name}: ${text}`,
      verb: t("desk.delete"),
      danger: true,
      command: { type: "delete_message", channel, n },
    });
  return (
    <>
      <button
        type="button"
        class="button quiet talk-mute"
        aria-label={t("desk.muteNamed", { name: by.name })}
        aria-pressed={muted}
        onClick={() => desk.send({ type: "mute", member: by.id, muted: !muted })}
      >
        <MessageCircleOff size={20} aria-hidden="true" />
      </button>
      <button type="button" class="button quiet" aria-label={t("desk.delete")} onClick={remove}>
        <Trash2 size={20} aria-hidden="true" />
      </button>
    </>
  );
}

export function MuteButton({ member }: { member: string }) {
  const desk = useDesk();
  const muted = Boolean(desk.view.muted?.[member]);
  return (
    <Action
      icon={muted ? MessageCircle : MessageCircleOff}
      label={muted ? t("desk.unmute") : t("desk.mute")}
      onClick={() => desk.send({ type: "mute", member, muted: !muted })}
    />
  );
}
