import { useMemo } from "preact/hooks";
import { asCode, findRoom } from "../../platform/net/api";
import { recall } from "../../platform/net/storage";
import { useFirstLoad } from "../../platform/net/useFirstLoad";
import { LinkBanner } from "../../platform/ui/LinkBanner";
import type { RoomCard } from "../../protocol";
import { Branded } from "../branding/Branded";
import { Guest } from "./Guest";
import { Erased } from "./join/Closed";
import { Connecting } from "./join/Door";
import { FrontPage } from "./join/FrontPage";
import { Handover } from "./tokens/Handover";
import { Rescuing } from "./tokens/Rescuing";
import { SeatTokens } from "./tokens/SeatTokens";

export function PlayerApp({ code }: { code?: string }) {
  const found = useFirstLoad(code, findRoom);
  if (!code) return <FrontPage />;
  if (!found) return <Connecting />;
  if (found.value) return <Visit room={found.value} />;
  const wasHere = found.refusal === "no_such_room" && recall(`room:${asCode(code)}`);
  return wasHere ? <Erased /> : <FrontPage refused={{ code, refusal: found.refusal }} />;
}

function Visit({ room }: { room: RoomCard }) {
  const tokens = useMemo(() => new SeatTokens(room.id), [room.id]);
  const { claim, holder } = tokens.tabState.value;
  const [claimed, held] = [tokens.keyOf(claim), tokens.keyOf(holder)];
  const link = tokens.linkOf((claimed ?? held ?? tokens.keys.value[0])?.token ?? "");
  if (link.refusal.value === "no_such_room") return <Erased />;
  return (
    <Branded link={link} room={room.id}>
      <div class="door-banner">
        <LinkBanner link={link} />
      </div>
      {claimed?.secret ? (
        <Rescuing key={claim} link={link} secret={claimed.secret} onGiveUp={() => tokens.giveUpClaim()} />
      ) : held ? (
        <Guest key={holder} tokens={tokens} token={held.token} room={room} />
      ) : holder === null && tokens.guests.value.length > 0 ? (
        <Handover tokens={tokens} />
      ) : (
        <Connecting />
      )}
    </Branded>
  );
}
