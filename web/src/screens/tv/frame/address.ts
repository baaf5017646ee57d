import type { RoomCard } from "../../../protocol";

/** The server's address as a guest would type it. */
export const typedAddress = (room: RoomCard) => room.address.replace(/^https?:\/\/|\/$/g, "");
