import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MessageRow } from "../../protocol";
import { t } from "./locales";
import "./Messages.css";

const NEAR_THE_END_PX = 60;

interface Props {
  messages: MessageRow[];
  label: string;
  /** The reader's own id. */
  me?: string;
  tools?(message: MessageRow): ComponentChildren;
}

/** It follows the newest message, unless the reader has scrolled back. */
export function Messages({ messages, label, me, tools }: Props) {
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const last = messages[messages.length - 1];
  useLayoutEffect(() => {
    const box = log.current as HTMLDivElement;
    if (following.current || last?.by.id === me) box.scrollTop = box.scrollHeight;
  }, [last?.n]);
  // A phone's keyboard takes half of the room.
  useLayoutEffect(() => {
    const box = log.current as HTMLDivElement;
    const observer = new ResizeObserver(() => following.current && box.scrollTo(0, box.scrollHeight));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  const noteScroll = () => {
    const { scrollHeight, scrollTop, clientHeight } = log.current as HTMLDivElement;
    following.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
  };

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard too
    <div ref={log} class="talk-log" role="log" aria-label={label} tabIndex={0} onScroll={noteScroll}>
      {!last && <p class="talk-empty">{t("messages.none")}</p>}
      {messages.map((message) => (
        <div key={message.n} class="talk-message" data-own={message.by.id === me}>
          <p>
            <Author name={message.by.name} group={message.group} /> <span dir="auto">{message.text}</span>
          </p>
          {tools?.(message)}
        </div>
      ))}
    </div>
  );
}

export function Author({ name, group }: { name: string; group?: string }) {
  return (
    <b class="talk-author">
      <bdi>{name}</bdi>
      {group && (
        <small>
          {" · "}
          <bdi>{group}</bdi>
        </small>
      )}
    </b>
  );
}
