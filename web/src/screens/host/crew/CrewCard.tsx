import { KeyRound, LogOut, UserPlus } from "lucide-preact";
import { DUTIES } from "../../../platform/constants";
import { byName } from "../../../platform/i18n/names";
import { navigate } from "../../../platform/ui/history";
import { Fold } from "../account/Fold";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { useDesk } from "../useDesk";
import { Colleague } from "./Colleague";
import { Powers } from "./duties";
import { RecruitSheet } from "./RecruitSheet";

export function CrewCard() {
  const desk = useDesk();
  const { post, crew = [] } = desk.view;
  if (!post) return null;
  const ranked = [...crew].sort((a, b) => DUTIES.indexOf(a.duty) - DUTIES.indexOf(b.duty) || byName(a, b));

  const takeOver = () =>
    desk.confirm({
      verb: t("crewCard.takeOver.verb"),
      title: t("crewCard.takeOver.title"),
      body: t("crewCard.takeOver.body"),
      command: { type: "take_over" },
    });
  const leave = async () => {
    if (
      await desk.confirm({
        verb: t("crewCard.leave.verb"),
        title: t("crewCard.leave.title"),
        body: t("crewCard.leave.body"),
        danger: true,
        command: { type: "dismiss", host: post.host },
      })
    )
      navigate("/host", "replace");
  };

  return (
    <section class="desk-card" aria-label={t("crewCard.title")}>
      <h2>{t("crewCard.title")}</h2>
      {crew.length === 1 && <p class="desk-hint">{t("crewCard.alone")}</p>}
      <ul class="desk-rows">
        {ranked.map((one) => (
          <Colleague key={one.host} one={one} post={post} />
        ))}
      </ul>
      {post.may_take_over && (
        <>
          <p>{t("crewCard.away")}</p>
          <Action icon={KeyRound} label={t("crewCard.takeOver.verb")} onClick={takeOver} />
        </>
      )}
      {post.duty !== "helper" && (
        <Action icon={UserPlus} label={t("crewCard.invite")} onClick={() => desk.open(<RecruitSheet />)} />
      )}
      <Fold title={t("crewCard.duties")}>
        {DUTIES.map((duty) => (
          <div key={duty} class="desk-stack">
            <h3>{t(`duty.${duty}.name`)}</h3>
            <Powers duty={duty} />
          </div>
        ))}
      </Fold>
      {post.duty !== "owner" && (
        <Action kind="quiet" icon={LogOut} label={t("crewCard.leave.verb")} onClick={leave} />
      )}
    </section>
  );
}
