import { Printer } from "lucide-preact";
import { language } from "../../platform/i18n/language";
import { call } from "../../platform/net/api";
import { useApi } from "../../platform/net/query";
import type { Report } from "../../protocol";
import { SignedInPage } from "../host/account/SignedInPage";
import { Action } from "../host/controls/Action";
import { WorkbookButton } from "../host/controls/WorkbookButton";
import { Answer } from "../site/Answer";
import { Document } from "./Document";
import { t } from "./locales";
import "./ReportApp.css";

/** The evening's report, to read, print or download. */
export function ReportApp({ room }: { room: string }) {
  return (
    <SignedInPage class="report-app" back={{ href: "/host", label: t("app.back") }}>
      <Loaded room={room} />
    </SignedInPage>
  );
}

function Loaded({ room }: { room: string }) {
  const path = `rooms/${encodeURIComponent(room)}/report`;
  const lang = language.value.slice(0, 2);
  const asked = useApi(["report", `${path}?lang=${lang}`], (of) => call<Report>("GET", of));
  if (asked.data?.refusal === "no_finished_game") return <p class="desk-card">{t("app.early")}</p>;
  return (
    <Answer to={asked}>
      {(report) => (
        <>
          <div class="report-tools">
            <WorkbookButton path={`${path}.xlsx`} name={report.title} label={t("app.workbook")} primary />
            <Action icon={Printer} label={t("app.print")} onClick={() => print()} />
            <p class="desk-hint">{t("app.hint")}</p>
          </div>
          <Document report={report} room={room} />
        </>
      )}
    </Answer>
  );
}
