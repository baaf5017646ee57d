import { words } from "../../../platform/i18n/language";
import type { AnyView } from "../../../platform/net/view";

export const fullRoom = words("Oda dolu", "The room is full");

export const isFull = (view: AnyView | null) => (view?.headcount ?? 0) >= (view?.room?.capacity ?? Infinity);
