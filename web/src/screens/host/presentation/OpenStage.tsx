import { Tv } from "lucide-preact";
import { language } from "../../../platform/i18n/language";
import { t } from "../locales";
import { useDesk } from "../useDesk";

export function OpenStage() {
  const { room } = useDesk();
  return (
    <a
      class="button"
      href={`/tv/${room.code}?r=${room.id}&lang=${language.value}`}
      target="_blank"
      rel="noopener"
    >
      <Tv size="1.25em" />
      {t("openStage.label")}
    </a>
  );
}
