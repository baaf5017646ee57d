import { useMemo, useState } from "preact/hooks";
import { findRoom } from "../../platform/net/api";
import { Link } from "../../platform/net/link";
import { useApi } from "../../platform/net/query";
import type { RoomCard } from "../../protocol";
import { Branded } from "../branding/Branded";
import { followAddress } from "../venue/address";
import { CodeEntry } from "./frame/CodeEntry";
import { Stage } from "./Stage";
import "./rootSize.css";
import "./TvApp.css";

/** The TV. It asks for a room's code unless its address holds one. */
export function TvApp({ code }: { code?: string }) {
  const found = useApi(["room", code], findRoom).data;
  const [typed, setTyped] = useState<RoomCard | null>(null);
  const card = typed ?? found?.value;
  const room = useMemo(() => card && followAddress(card), [card]);
  const link = useMemo(() => room && new Link(room.id, "stage"), [room]);

  function open(room: RoomCard) {
    history.replaceState(null, "", `/tv/${room.code}${location.search}`);
    setTyped(room);
  }

  const refusal = link ? link.refusal.value : found?.refusal;
  if (room && link && !refusal)
    return (
      <Branded link={link} room={room.id}>
        <Stage link={link} room={room} />
      </Branded>
    );
  const refused = refusal ? { code: room?.code ?? code ?? "", refusal } : undefined;
  return <CodeEntry searching={Boolean(code) && !found} refused={refused} onFound={open} />;
}
