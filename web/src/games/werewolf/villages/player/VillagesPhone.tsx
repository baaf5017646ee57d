import type { Me, VillagesView } from "../../../../protocol";
import type { SeatedProps } from "../../../../screens/player/Seated";
import { Phone as WerewolfPhone } from "../../player/Phone";
import { asOneVillage, useVillageLink } from "../oneVillage";

export function Phone({ link, view, room }: SeatedProps<VillagesView>) {
  const own = asOneVillage(view);
  return <WerewolfPhone link={useVillageLink(link)} view={own} me={own.me as Me} room={room} />;
}
