import { useComputed } from "@preact/signals";
import { Hand } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Link } from "../../../platform/net/link";
import { Floats } from "../Floats";
import { t } from "../locales";
import { Author } from "../Messages";
import { handsIn } from "../reading";
import "./StageTalk.css";

const HANDS_SHOWN = 3;
const MESSAGE_SHOWN_MS = 10_000;

/** As a laptop's board, the page has the chat beside it. */
const isBoard = self !== top;

/** Hands, reactions and the room's latest message, over whatever holds the TV. */
export function StageTalk({ link }: { link: Link }) {
  return (
    <>
      <div class="talk-strip">
        <Hands link={link} />
        {!isBoard && <LatestMessage link={link} />}
      </div>
      <Floats link={link} />
    </>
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
  const messages = Object.values(useComputed(() => link.view.value?.messages).value ?? {});
  const last = messages.find(({ n }) => messages.every((other) => other.n <= n));
  const [over, setOver] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setOver(last?.n ?? 0), MESSAGE_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [last?.n]);
  if (!last || last.n <= over) return null;
  return (
    <p key={last.n} class="talk-caption">
      <Author name={last.by.name} group={last.group} /> <span dir="auto">{last.text}</span>
    </p>
  );
}
