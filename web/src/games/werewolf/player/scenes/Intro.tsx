import { words } from "../../../../platform/i18n/language";
import { inGroups, isPaused } from "../../../../platform/net/reading";
import { Mark } from "../../../../screens/player/choosing/Receipt";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { DeckList } from "../DeckList";
import type { Seat } from "../seat";

const texts = words(
  {
    title: "Rolün geldi",
    groupTitle: "Grubunun rolü geldi",
    text: "Ekranını sakla, en alttaki düğmeye basılı tut. Bırakınca rolün gizlenir.",
    ready: "Hazırım",
    sending: "Gönderiliyor…",
    waiting: "Hazırsın. Gece birazdan çökecek.",
  },
  {
    title: "Your role is here",
    groupTitle: "Your group's role is here",
    text: "Shield your screen and hold the button at the bottom. Let go, and it hides.",
    ready: "I'm ready",
    sending: "Sending…",
    waiting: "You are ready. Night falls soon.",
  },
);

export function Intro({ view, choice, task }: Seat) {
  return (
    <Scene motif="door" title={inGroups(view) ? texts().groupTitle : texts().title} text={texts().text}>
      <div class="phone-stack" aria-live="polite">
        {choice.value ? (
          <p class="phone-ready">
            <Mark chosen pending={choice.pending} />
            {choice.pending ? texts().sending : texts().waiting}
          </p>
        ) : (
          <button
            type="button"
            class={task.read ? "button primary" : "button phone-unread"}
            disabled={isPaused(view) || !view.task}
            onClick={() => choice.choose({ type: "ready" })}
          >
            {texts().ready}
          </button>
        )}
      </div>
      <DeckList view={view} />
    </Scene>
  );
}
