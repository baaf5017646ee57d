import { Hand } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { EMOTES } from "../../../platform/constants";
import { refusalTexts } from "../../../platform/i18n/refusals";
import type { Command, Refusal } from "../../../protocol";
import { type Emote, EmoteArt } from "../emotes";
import { t } from "../locales";
import { handsIn } from "../reading";
import type { TalkProps } from "./Chat";
import "../refusals";
import "./Signals.css";

/** The hand and the reactions. Taps are dropped while one travels, so a vote never waits behind a queue of them. */
export function Signals({ link, view }: TalkProps) {
  const { hands, reactions } = view.customs ?? {};
  const travelling = useRef(false);
  const [refusal, setRefusal] = useState<{ why: Refusal; phase?: number } | null>(null);
  const [sent, setSent] = useState<{ emote: Emote; count: number } | null>(null);
  if (!hands && !reactions) return null;

  async function send(command: Command): Promise<void> {
    if (travelling.current) return;
    travelling.current = true;
    if (command.type === "react") setSent({ emote: command.emote, count: (sent?.count ?? 0) + 1 });
    const why = await link.send(command);
    setRefusal(why && { why, phase: view.phase?.id });
    travelling.current = false;
  }

  const barred = view.silenced ? "silenced" : (view.hushed || view.quiet) && "hushed";
  const why = barred || (refusal?.phase === view.phase?.id && refusal?.why);
  const place = handsIn(view).findIndex(({ id }) => id === view.me?.id) + 1;
  return (
    <div class="talk-signals">
      {hands && (
        <button
          type="button"
          class="button talk-hand"
          aria-pressed={Boolean(view.hand)}
          disabled={Boolean(barred)}
          onClick={() => send({ type: "raise_hand", raised: !view.hand })}
        >
          <Hand aria-hidden="true" />
          <span>{view.hand ? t("signals.raised", { place }) : t("signals.raise")}</span>
        </button>
      )}
      {reactions && (
        <div class="talk-emotes">
          {EMOTES.map((emote) => (
            <button
              key={emote}
              type="button"
              aria-label={t(`emotes.${emote}`)}
              title={t(`emotes.${emote}`)}
              disabled={Boolean(barred) || !link.online.value}
              onClick={() => send({ type: "react", emote })}
            >
              <EmoteArt emote={emote} />
              {sent?.emote === emote && (
                <span key={sent.count} class="talk-sent">
                  <EmoteArt emote={emote} />
                </span>
              )}
            </button>
          ))}
        </div>
      )}
      <p role="status">{why && refusalTexts()[why]}</p>
    </div>
  );
}
