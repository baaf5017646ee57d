import { roomById } from "../../../platform/net/api";
import { recall, remember } from "../../../platform/net/storage";
import { useFirstLoad } from "../../../platform/net/useFirstLoad";
import type { RoomCard } from "../../../protocol";

const KEY = "last-room";

export const rememberRoom = (room: RoomCard) => remember(KEY, room.id);

/** The room in which this phone last had a place, if it is still there. */
export const useLastRoom = () => useFirstLoad(recall(KEY), roomById)?.value;
