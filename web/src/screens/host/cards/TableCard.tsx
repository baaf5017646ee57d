import { Qr } from "../../../platform/ui/Qr";
import type { Named, RoomCard } from "../../../protocol";
import { useBrand } from "../../branding/Branded";
import { t as sharedText } from "../../locales";
import { t } from "../locales";
import { Skyline } from "./Skyline";
import { type Wifi, wifiCode } from "./wifi";
import "./TableCard.css";

const LONG_NAME = 13;

interface Props {
  room: RoomCard;
  group: Named;
  place: number;
  wifi: Wifi | null;
  rehearsal: boolean;
}

export function TableCard({ room, group, place, wifi, rehearsal }: Props) {
  const brand = useBrand();
  const logo = brand?.logo("small");
  return (
    <article class="cards-card" aria-label={group.name} data-wifi={wifi !== null}>
      {rehearsal ? (
        <p class="cards-rehearsal">
          <b>{sharedText("rehearsal.name")}</b> <span>{sharedText("rehearsal.meaning")}</span>
        </p>
      ) : logo || brand?.title ? (
        <p class="cards-brand">
          {logo}
          {brand?.title && <span>{brand.title}</span>}
        </p>
      ) : (
        <Skyline variety={place} />
      )}
      <h2 data-long={group.name.length > LONG_NAME}>{group.name}</h2>
      {wifi && (
        <div class="cards-wifi">
          <Qr text={wifiCode(wifi)} label={t("tableCard.wifiQr")} />
          <p>
            <strong>1. {t("tableCard.wifi")}</strong>
            <span>{wifi.name}</span>
            {wifi.password && <span>{`${t("tableCard.password")} ${wifi.password}`}</span>}
          </p>
        </div>
      )}
      <div class="cards-join">
        <Qr text={`${room.join_url}&t=${group.id}`} label={t("tableCard.qr", { name: group.name })} />
        <p>
          <strong>{wifi ? `2. ${t("tableCard.scan")}` : t("tableCard.scan")}</strong>
          <span>{room.address.replace("http://", "")}</span>
          <span>
            {t("tableCard.code")} <b translate={false}>{room.code}</b>
          </span>
        </p>
      </div>
    </article>
  );
}
