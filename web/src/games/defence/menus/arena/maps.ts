import { FEWEST_IN_ARENA } from "../../constants";
import type { Catalogue } from "../../protocol";

export const arenaFor = ({ maps }: Catalogue, party: number) =>
  maps.find(({ players }) => players === Math.max(party, FEWEST_IN_ARENA));
