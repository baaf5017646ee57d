import { DoorClosed, Moon, Smartphone } from "lucide-preact";
import { t } from "../locales";
import { JoinMessage } from "./JoinMessage";

export const Asleep = () => (
  <JoinMessage icon={Moon} title={t("closed.asleep.title")} text={t("closed.asleep.text")} />
);

export function Erased() {
  return (
    <JoinMessage icon={DoorClosed} title={t("closed.erased.title")} text={t("closed.erased.text")}>
      <a class="button primary" href="/">
        {t("closed.another")}
      </a>
    </JoinMessage>
  );
}

export function Replaced({ onAfresh }: { onAfresh(): void }) {
  return (
    <JoinMessage icon={Smartphone} title={t("closed.replaced.title")} text={t("closed.replaced.text")}>
      <button type="button" class="button" onClick={onAfresh}>
        {t("closed.afresh")}
      </button>
    </JoinMessage>
  );
}
