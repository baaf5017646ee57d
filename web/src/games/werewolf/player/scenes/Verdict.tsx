import { atWork } from "../../../../platform/i18n/wording";
import { Scene } from "../../../../screens/player/scenes/Scene";
import { Stamp } from "../../art/Stamp";
import { acquittalLine } from "../../autopilot/lines";
import { t as autopilot } from "../../autopilot/locales";
import { ballotName } from "../../terms";
import { newestFirst } from "../../view";
import { t } from "../locales";
import type { Seat } from "../seat";
import { Nameplate } from "./Announcements";
import { newsText } from "./news";
import "./scenes.css";
import "./Verdict.css";

export function Verdict({ view, me, phase }: Seat) {
  const ruling = newestFirst(view.news).find(
    ({ kind }) => kind === "hanged" || kind === "spared" || kind === "pardoned",
  );
  const pardoned = ruling?.kind === "pardoned";
  const grief = newestFirst(view.news).filter(
    ({ kind, index }) => kind === "grief" && ruling && index > ruling.index,
  );
  const hanged = ruling?.kind === "hanged";
  const accused = ruling?.seats[0];
  const sentence = atWork() ? "road" : "rope";
  return (
    <Scene
      motif={hanged ? sentence : "scales"}
      title={t("verdict.title")}
      text={acquittalLine(phase, ruling?.tally)}
    >
      {accused && (
        <>
          <Nameplate name={accused.name} role={accused.role} />
          <p class="phone-stamp">
            <Stamp kind={hanged ? "hanged" : pardoned ? "pardoned" : "spared"} />
          </p>
        </>
      )}
      {ruling?.tally && (
        <ul class="phone-tally">
          {(["hang", "spare", "abstain"] as const).map((ballot) => (
            <li key={ballot}>
              <b>{ruling.tally?.[ballot]}</b> {ballotName(ballot)}
            </li>
          ))}
        </ul>
      )}
      {pardoned && <p>{t("verdict.pardoned")}</p>}
      {grief.reverse().map((news) => (
        <p key={news.index} class="phone-fate">
          {news.seats[0]?.id === me.seat?.id ? t("verdict.grief") : newsText(news)}
        </p>
      ))}
      {accused?.jester_won && <p>{t("verdict.jester")}</p>}
      {hanged && accused?.id === me.seat?.id && !accused?.jester_won && (
        <p class="phone-fate">{phase.autopilot ? autopilot("trial.hanged") : t("verdict.hanged")}</p>
      )}
    </Scene>
  );
}
