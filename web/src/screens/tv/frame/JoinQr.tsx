import { words } from "../../../platform/i18n/language";
import { Qr } from "../../../platform/ui/Qr";
import type { RoomCard } from "../../../protocol";

const label = words("Odaya katılmak için QR kod", "QR code to join the room");

export const JoinQr = ({ room }: { room: RoomCard }) => <Qr text={room.join_url} label={label()} />;
