import type { AnyView } from "../../../platform/net/view";

export const isFull = (view: AnyView | null) => (view?.headcount ?? 0) >= (view?.room?.capacity ?? Infinity);
