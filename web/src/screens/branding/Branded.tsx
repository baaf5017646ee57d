import { computed } from "@preact/signals";
import { createContext, type RenderableProps } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import type { Link } from "../../platform/net/link";
import type { Brand } from "./brand";

export const BrandContext = createContext<Brand | undefined>(undefined);

export const useBrand = () => useContext(BrandContext);

/** Dresses the page in its room's branding. Only a room that has any fetches the code for it. */
export function Branded({ link, room, children }: RenderableProps<{ link: Link; room: string }>) {
  const branding = useMemo(() => computed(() => link.view.value?.branding), [link]).value;
  const [code, setCode] = useState<typeof import("./brand")>();
  const brand = useMemo(() => branding && code?.brandOf(branding, code.inRoom(room)), [branding, code, room]);
  useEffect(() => {
    if (branding) import("./brand").then(setCode, () => null);
  }, [branding]);
  useEffect(() => brand && code?.wear(brand), [brand, code]);
  return <BrandContext.Provider value={brand}>{children}</BrandContext.Provider>;
}
