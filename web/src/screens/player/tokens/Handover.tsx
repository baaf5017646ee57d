import { Repeat2, Smartphone } from "lucide-preact";
import { JoinMessage } from "../join/JoinMessage";
import { t } from "../locales";
import type { SeatTokens } from "./SeatTokens";
import "./Handover.css";

/** Far from the curtain's buttons, so that a double tap opens nobody's screen. */
export function HandoverBar({ name, onPass }: { name: string | undefined; onPass(): void }) {
  return (
    <div class="handover-bar">
      <p>
        {name && (
          <>
            <small>{t("handover.holder")}</small> <bdi>{name}</bdi>
          </>
        )}
      </p>
      <button type="button" class="button" onClick={onPass}>
        <Repeat2 size={20} aria-hidden="true" />
        {t("handover.pass")}
      </button>
    </div>
  );
}

/** The curtain between two guests of one phone. It shows nothing of either but the name. */
export function Handover({ tokens }: { tokens: SeatTokens }) {
  return (
    <JoinMessage icon={Smartphone} title={t("handover.who")} text={t("handover.shared")}>
      {tokens.guests.value.map(({ token, name }) => (
        <button key={token} type="button" class="button primary" onClick={() => tokens.hold(token)}>
          {t("handover.me", { name })}
        </button>
      ))}
    </JoinMessage>
  );
}
