import type { Catalogue, CatalogueMap } from "../protocol";
import type { RunLink, Session } from "./session";
import { useWatched } from "./useWatched";

type Kind<One> = new (link: RunLink, catalogue: Catalogue, map: CatalogueMap) => One;

/** A link's frames go to one field for good, so a link that comes back into view needs the same session. */
const sessions = new WeakMap<RunLink, Session>();

/** There is none until the first frame has said which map it is. */
export function useSession<One extends Session>(
  Kind: Kind<One>,
  link: RunLink,
  catalogue: Catalogue,
): One | undefined {
  const map = useWatched(link, () => catalogue.maps.find(({ id }) => id === link.state.run.value?.map));
  if (!map) return undefined;
  const known = sessions.get(link);
  const session = known instanceof Kind ? known : new Kind(link, catalogue, map);
  sessions.set(link, session);
  return session;
}
