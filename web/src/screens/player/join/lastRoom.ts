import { call } from "../../../platform/net/api";
import { recall, remember } from "../../../platform/net/storage";
import { useFetched } from "../../../platform/net/useFetched";
import type { RoomCard } from "../../../protocol";

const KEY = "last-room";

const roomById = (id: string) => call<RoomCard>("GET", `rooms/${encodeURIComponent(id)}`);

export const rememberRoom = (room: RoomCard) => remember(KEY, room.id);

/** The room in which this phone last had a place, if it is still there. */
export const useLastRoom = () => useFetched(recall(KEY), roomById)?.value;
