import type { ComponentChildren } from "preact";
import { words } from "../../../platform/i18n/language";
import type { CrewOffer } from "../../../protocol";
import { Fold } from "../account/Fold";
import { DUTY_ICONS, dutyTexts, Powers } from "./duties";

const text = words(
  {
    invites: (inviter: string, code: string) => `${inviter} seni ${code} odasının ekibine çağırıyor.`,
    held: (code: string) => `Zaten ${code} odasının ekibindesin.`,
    powers: "Bu görevde neler var?",
  },
  {
    invites: (inviter, code) => `${inviter} invites you to the crew of room ${code}.`,
    held: (code) => `You are already in the crew of room ${code}.`,
    powers: "What does this duty allow?",
  },
);

/** Who invites to what. */
export function Offer({ offer, children }: { offer: CrewOffer; children: ComponentChildren }) {
  const t = text();
  const duty = offer.held ?? offer.duty;
  const Icon = DUTY_ICONS[duty];
  return (
    <section class="desk-card crew-offer">
      <div class="desk-line">
        <Icon size={48} strokeWidth={1.75} />
        <h2>{dutyTexts()[duty].name}</h2>
      </div>
      <p>{offer.held ? t.held(offer.code) : t.invites(offer.inviter, offer.code)}</p>
      {children}
      <Fold title={t.powers}>
        <Powers duty={duty} />
      </Fold>
    </section>
  );
}
