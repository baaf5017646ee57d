import { words } from "../../../platform/i18n/language";
import type { View } from "../../../protocol";
import { namesOf } from "../people/namesOf";

const text = words(
  (names: string) => `Telefonu bağlı olmayan: ${names}.`,
  (names) => `Phone offline: ${names}.`,
);

/** Said in place of "ready" while someone would miss the start. */
export const whoIsOffline = (view: View) =>
  view.offline?.length ? text()(namesOf(view, view.offline, 2)) : undefined;
