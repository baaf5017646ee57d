import type { RoomlessGame } from "../../screens/manifest";

export const defence: RoomlessGame = {
  path: "defence",
  page: () => import("./DefenceApp").then(({ DefenceApp }) => ({ Page: DefenceApp })),
  label: () => import("./Label"),
};
