import { Wifi } from "lucide-preact";
import { words } from "../../platform/i18n/language";
import { DeskSheet } from "../host/overlays/DeskSheet";
import { useDesk } from "../host/useDesk";
import { AddressStep } from "./steps/AddressStep";
import { PhoneStep } from "./steps/PhoneStep";
import { RehearsalStep } from "./steps/RehearsalStep";
import { SoundStep } from "./steps/SoundStep";
import "./venue.css";

const text = words(
  {
    title: "Salon kontrolü",
    hint: "Konuklar gelmeden Wi-Fi’ı ve TV’nin sesini dene, botlarla prova yap.",
    open: "Salonu kontrol et",
  },
  {
    title: "Venue check",
    hint: "Before the guests come, try the Wi-Fi and the TV's sound, and rehearse with bots.",
    open: "Check the venue",
  },
);

export function VenueCard() {
  const t = text();
  const desk = useDesk();
  return (
    <section class="desk-card" aria-label={t.title}>
      <h2>{t.title}</h2>
      <p class="desk-hint">{t.hint}</p>
      <button type="button" class="button" onClick={() => desk.open(<VenueSheet />)}>
        <Wifi size="1.25em" />
        {t.open}
      </button>
    </section>
  );
}

function VenueSheet() {
  return (
    <DeskSheet title={text().title} tall>
      <AddressStep />
      <PhoneStep />
      <SoundStep />
      <RehearsalStep />
    </DeskSheet>
  );
}
