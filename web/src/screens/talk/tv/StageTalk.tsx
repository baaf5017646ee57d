import { useComputed } from "@preact/signals";
import { Hand } from "lucide-preact";
import type { RenderableProps } from "preact";
import type { Link } from "../../../platform/net/link";
import { Floats } from "../Floats";
import { t } from "../locales";
import { Author } from "../Messages";
import { handsIn, latestToAll } from "../reading";
import "./StageTalk.css";

const HANDS_SHOWN = 3;

/** As a laptop's board, the page has the chat beside it. */
const isBoard = self !== top;

/** The stage steps back to make room for hands and the room's latest message. Reactions rise over it. */
export function StageTalk({ link, children }: RenderableProps<{ link: Link }>) {
  const hasStrip = useComputed(() => {
    const { hands = {}, channels = {} } = link.view.value ?? {};
    return Object.keys(hands).length > 0 || (!isBoard && Object.keys(channels).length > 0);
  }).value;
  return (
    <div class="talk-stage" data-strip={hasStrip} data-board={isBoard}>
      {children}
      {hasStrip && (
        <aside class="talk-strip" aria-label={t("desk.title")}>
          <Hands link={link} />
          {!isBoard && <LatestMessage link={link} />}
        </aside>
      )}
      <Floats link={link} />
    </div>
  );
}

function Hands({ link }: { link: Link }) {
  const hands = handsIn({ hands: useComputed(() => link.view.value?.hands).value });
  if (hands.length === 0) return null;
  return (
    <ol class="talk-queue" aria-label={t("hands.title")}>
      {hands.slice(0, HANDS_SHOWN).map(({ id, name, group }, index) => (
        <li key={id}>
          {index ? index + 1 : <Hand size="1.2em" aria-hidden="true" />}
          <Author name={name} group={group} />
        </li>
      ))}
      {hands.length > HANDS_SHOWN && <li>+{hands.length - HANDS_SHOWN}</li>}
    </ol>
  );
}

function LatestMessage({ link }: { link: Link }) {
  const last = useComputed(() => latestToAll(link.view.value ?? {})).value;
  if (!last) return null;
  return (
    <p key={last.n} class="talk-caption">
      <Author name={last.by.name} group={last.group} /> <span dir="auto">{last.text}</span>
    </p>
  );
}
