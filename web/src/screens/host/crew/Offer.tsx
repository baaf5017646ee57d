import type { ComponentChildren } from "preact";
import type { CrewOffer } from "../../../protocol";
import { Fold } from "../account/Fold";
import { t } from "../locales";
import { DUTY_ICONS, Powers } from "./duties";
import "./Offer.css";

/** Who invites to what. */
export function Offer({ offer, children }: { offer: CrewOffer; children: ComponentChildren }) {
  const duty = offer.held ?? offer.duty;
  const Icon = DUTY_ICONS[duty];
  return (
    <section class="desk-card crew-offer">
      <div class="desk-line">
        <Icon size={48} strokeWidth={1.75} />
        <h2>{t(`duty.${duty}.name`)}</h2>
      </div>
      <p>
        {offer.held
          ? t("offer.held", { code: offer.code })
          : t("offer.invites", { inviter: offer.inviter, code: offer.code })}
      </p>
      {children}
      <Fold title={t("offer.powers")}>
        <Powers duty={duty} />
      </Fold>
    </section>
  );
}
