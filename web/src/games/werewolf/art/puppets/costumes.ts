import { atWork } from "../../../../platform/i18n/wording";
import type { Role } from "../../../../protocol";
import type { Costume } from "./costume";
import { apprentice } from "./roles/apprentice";
import { archer } from "./roles/archer";
import { avenger } from "./roles/avenger";
import { bodyguard } from "./roles/bodyguard";
import { count } from "./roles/count";
import { cupid } from "./roles/cupid";
import { cursed } from "./roles/cursed";
import { detective } from "./roles/detective";
import { doctor } from "./roles/doctor";
import { elder } from "./roles/elder";
import { escort } from "./roles/escort";
import { fledgling } from "./roles/fledgling";
import { fool } from "./roles/fool";
import { framer } from "./roles/framer";
import { garlic } from "./roles/garlic";
import { hunter } from "./roles/hunter";
import { hypnotist } from "./roles/hypnotist";
import { jailer } from "./roles/jailer";
import { jester } from "./roles/jester";
import { killer } from "./roles/killer";
import { mason } from "./roles/mason";
import { mayor } from "./roles/mayor";
import { medium } from "./roles/medium";
import { orphan } from "./roles/orphan";
import { pale } from "./roles/pale";
import { prince } from "./roles/prince";
import { seer } from "./roles/seer";
import { sorceress } from "./roles/sorceress";
import { thrall } from "./roles/thrall";
import { tracker } from "./roles/tracker";
import { turnedCursed } from "./roles/turnedCursed";
import { turnedOrphan } from "./roles/turnedOrphan";
import { vampire } from "./roles/vampire";
import { villager } from "./roles/villager";
import { wanderer } from "./roles/wanderer";
import { watcher } from "./roles/watcher";
import { witch } from "./roles/witch";

const COSTUMES = {
  apprentice,
  archer,
  avenger,
  bodyguard,
  count,
  cupid,
  cursed,
  detective,
  doctor,
  elder,
  escort,
  fledgling,
  fool,
  framer,
  garlic,
  hunter,
  hypnotist,
  jailer,
  jester,
  killer,
  mason,
  mayor,
  medium,
  orphan,
  pale,
  prince,
  seer,
  sorceress,
  thrall,
  tracker,
  turned_cursed: turnedCursed,
  turned_orphan: turnedOrphan,
  vampire,
  villager,
  wanderer,
  watcher,
  witch,
} satisfies Record<Role, Costume>;

/** What a role wears in the room's wording. */
export function costumeOf(role: Role): Costume {
  const usual = COSTUMES[role];
  return (atWork() && usual.atWork) || usual;
}
