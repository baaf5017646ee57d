import { FileChartColumn } from "lucide-preact";
import { t } from "../locales";

/** In a tab of its own, so that a desk stays open. */
export function ReportLink({ room }: { room: string }) {
  return (
    <a class="button" href={`/report/${room}`} target="_blank" rel="noopener">
      <FileChartColumn size="1.25em" />
      {t("reportLink.label")}
    </a>
  );
}
