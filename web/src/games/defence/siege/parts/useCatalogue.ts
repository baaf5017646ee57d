import { useApi } from "../../../../platform/net/query";
import { fetchCatalogue } from "../../net/api";

/** Undefined until it arrives. It is kept for as long as any component asks for it. */
export const useCatalogue = () => useApi(["defence catalogue", "all"], fetchCatalogue).data?.value;
