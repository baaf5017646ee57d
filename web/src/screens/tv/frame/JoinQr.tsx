import { Qr } from "../../../platform/ui/Qr";
import type { RoomCard } from "../../../protocol";
import { t } from "../locales";

export const JoinQr = ({ room }: { room: RoomCard }) => <Qr text={room.join_url} label={t("joinQr.label")} />;
