import { Repeat2, Smartphone } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import { JoinMessage } from "../join/JoinMessage";
import type { SeatTokens } from "./SeatTokens";
import "./Handover.css";

const texts = words(
  {
    holder: "Şu an oynayan",
    pass: "Telefonu devret",
    who: "Telefon kimde?",
    shared: "Bu telefonu paylaşıyorsunuz. Önce elden ele ver; herkes yalnız kendi adına dokunsun.",
    me: (name: string) => `Ben ${name}`,
  },
  {
    holder: "Playing now",
    pass: "Pass the phone",
    who: "Who has the phone?",
    shared: "You share this phone. Hand it over first, and tap only your own name.",
    me: (name) => `I am ${name}`,
  },
);

/** Far from the curtain's buttons, so that a double tap opens nobody's screen. */
export function HandoverBar({ name, onPass }: { name: string | undefined; onPass(): void }) {
  return (
    <div class="handover-bar">
      <p>
        {name && (
          <>
            <small>{texts().holder}</small> <bdi>{name}</bdi>
          </>
        )}
      </p>
      <button type="button" class="button" onClick={onPass}>
        <Repeat2 size={20} aria-hidden="true" />
        {texts().pass}
      </button>
    </div>
  );
}

/** The curtain between two guests of one phone. It shows nothing of either but the name. */
export function Handover({ tokens }: { tokens: SeatTokens }) {
  return (
    <JoinMessage icon={Smartphone} title={texts().who} text={texts().shared}>
      {tokens.guests.value.map(({ token, name }) => (
        <button key={token} type="button" class="button primary" onClick={() => tokens.hold(token)}>
          {texts().me(name)}
        </button>
      ))}
    </JoinMessage>
  );
}
