import { Wifi } from "lucide-preact";
import { DeskSheet } from "../host/overlays/DeskSheet";
import { useDesk } from "../host/useDesk";
import { t } from "./locales";
import { AddressStep } from "./steps/AddressStep";
import { PhoneStep } from "./steps/PhoneStep";
import { RehearsalStep } from "./steps/RehearsalStep";
import { SoundStep } from "./steps/SoundStep";

export function VenueCard() {
  const desk = useDesk();
  return (
    <section class="desk-card" aria-label={t("venueCard.title")}>
      <h2>{t("venueCard.title")}</h2>
      <p class="desk-hint">{t("venueCard.hint")}</p>
      <button type="button" class="button" onClick={() => desk.open(<VenueSheet />)}>
        <Wifi size="1.25em" />
        {t("venueCard.open")}
      </button>
    </section>
  );
}

function VenueSheet() {
  return (
    <DeskSheet title={t("venueCard.title")} tall>
      <AddressStep />
      <PhoneStep />
      <SoundStep />
      <RehearsalStep />
    </DeskSheet>
  );
}
