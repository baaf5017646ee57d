import { words } from "../lang/language";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { Sheet } from "../ui/Sheet";
import { DeckList, Mates } from "./Company";
import { Invitation } from "./Invitation";
import type { Seat } from "./seat";

const title = words(
  (code: string) => `Oda ${code}`,
  (code: string) => `Room ${code}`,
);

export function RoomSheet({ view, room, onClose }: Seat & { onClose(): void }) {
  return (
    <Sheet title={title()(room.code)} onClose={onClose} footer={<LanguageSwitch />}>
      <div class="phone-stack phone-room">
        <Mates view={view} />
        <DeckList view={view} />
        <Invitation room={room} />
      </div>
    </Sheet>
  );
}
