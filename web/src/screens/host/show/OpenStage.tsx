import { Tv } from "lucide-preact";
import { language, words } from "../../../platform/i18n/language";
import { useDesk } from "../useDesk";

const label = words("Sunum Ekranı", "Stage screen");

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
      {label()}
    </a>
  );
}
