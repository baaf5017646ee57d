import { call } from "../../net/api";
import { recall, remember } from "../../net/storage";
import { useFetched } from "../../net/useFetched";
import type { RoomCard } from "../../protocol";

const KEY = "last-room";

const roomById = (id: string) => call<RoomCard>("GET", `rooms/${encodeURIComponent(id)}`);

export const rememberRoom = (room: RoomCard) => remember(KEY, room.id);

/** The room in which this phone last had a place, if it is still there. */
export const useLastRoom = () => useFetched(recall(KEY), roomById)?.value;
