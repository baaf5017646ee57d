import { words } from "../../../platform/i18n/language";
import { Qr } from "../../../platform/ui/Qr";
import type { Named, RoomCard } from "../../../protocol";
import { rehearsalWords } from "../../venue/RehearsalStrip";
import { Skyline } from "./Skyline";
import { type Wifi, wifiCode } from "./wifi";

const LONG_NAME = 13;

const text = words(
  {
    scan: "Okut, bu masaya otur",
    wifi: "Wi-Fi'ye bağlan",
    password: "Parola:",
    code: "Oda kodu",
    qr: (name: string) => `Katılım QR kodu: ${name}`,
    wifiQr: "Wi-Fi QR kodu",
  },
  {
    scan: "Scan to sit at this table",
    wifi: "Join the Wi-Fi",
    password: "Password:",
    code: "Room code",
    qr: (name) => `QR code for joining ${name}`,
    wifiQr: "QR code for the Wi-Fi",
  },
);

interface Props {
  room: RoomCard;
  group: Named;
  place: number;
  wifi: Wifi | null;
  rehearsal: boolean;
}

export function TableCard({ room, group, place, wifi, rehearsal }: Props) {
  const t = text();
  return (
    <article class="cards-card" aria-label={group.name} data-wifi={wifi !== null}>
      {rehearsal ? (
        <p class="cards-rehearsal">
          <b>{rehearsalWords().name}</b> <span>{rehearsalWords().meaning}</span>
        </p>
      ) : (
        <Skyline variety={place} />
      )}
      <h2 data-long={group.name.length > LONG_NAME}>{group.name}</h2>
      {wifi && (
        <div class="cards-wifi">
          <Qr text={wifiCode(wifi)} label={t.wifiQr} />
          <p>
            <strong>1. {t.wifi}</strong>
            <span>{wifi.name}</span>
            {wifi.password && <span>{`${t.password} ${wifi.password}`}</span>}
          </p>
        </div>
      )}
      <div class="cards-join">
        <Qr text={`${room.join_url}&t=${group.id}`} label={t.qr(group.name)} />
        <p>
          <strong>{wifi ? `2. ${t.scan}` : t.scan}</strong>
          <span>{room.address.replace("http://", "")}</span>
          <span>
            {t.code} <b translate={false}>{room.code}</b>
          </span>
        </p>
      </div>
    </article>
  );
}
