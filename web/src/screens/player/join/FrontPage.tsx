import { LogIn, Mic, Tv } from "lucide-preact";
import { language } from "../../../platform/i18n/language";
import { CodeForm } from "../../../platform/ui/CodeForm";
import type { Refusal, RoomCard } from "../../../protocol";
import { RoomlessLinks } from "../../RoomlessLinks";
import { t } from "../locales";
import { Door } from "./Door";
import { useLastRoom } from "./lastRoom";

const enter = (room: RoomCard) => location.assign(`/j/${room.code}?r=${room.id}&lang=${language.value}`);

export function FrontPage({ refused }: { refused?: { code: string; refusal: Refusal } }) {
  const last = useLastRoom();
  return (
    <Door>
      {last && (
        <button type="button" class="button primary" onClick={() => enter(last)}>
          <LogIn size={20} aria-hidden="true" />
          {t("frontPage.back", { code: last.code })}
        </button>
      )}
      <CodeForm action={t("frontPage.enter")} onFound={enter} refused={refused} />
      <nav class="door-links">
        <a class="button quiet" href="/host">
          <Mic size={18} aria-hidden="true" />
          {t("frontPage.host")}
        </a>
        <a class="button quiet" href="/tv">
          <Tv size={18} aria-hidden="true" />
          {t("frontPage.tv")}
        </a>
        <RoomlessLinks />
      </nav>
    </Door>
  );
}
