import { words } from "../../../platform/i18n/language";
import type { View } from "../../../protocol";

export const fullRoom = words("Oda dolu", "The room is full");

export const isFull = (view: View | null) => (view?.headcount ?? 0) >= (view?.room?.capacity ?? Infinity);
