import { createContext } from "preact";

/** Of the room in which the guest sits. A view does not hold it. */
export const RoomId = createContext("");
