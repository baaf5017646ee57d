import type { VillagesView } from "../../../../protocol";
import type { TvPart } from "../../../../screens/tv/tvPart";
import { Scene } from "../../tv/scenes/Scene";
import { useVillageLink } from "../oneVillage";

export const tv: TvPart<VillagesView> = {
  Scene: ({ link, room }) => <Scene link={useVillageLink(link)} room={room} />,
};
