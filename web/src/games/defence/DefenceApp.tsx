// These two listen from the start: the first tap is the one that may switch the sound on.
import "./sound";
import "./battle/settings/volumes";
import { useEffect } from "preact/hooks";
import { useApi } from "../../platform/net/query";
import { Lazy } from "../../platform/ui/Lazy";
import { gameTitle } from "./Label";
import { MatchPage } from "./menus/arena/MatchPage";
import { BattlePage } from "./menus/BattlePage";
import { Menus } from "./menus/Menus";
import { Waiting } from "./menus/parts/Waiting";
import { usePlace } from "./menus/places";
import { fetchCatalogue } from "./net/api";

const loadReplay = () => import("./site/scores/ReplayPage");

export function DefenceApp() {
  const place = usePlace();
  const { data, failureCount } = useApi(["defence catalogue", "all"], fetchCatalogue);
  const title = gameTitle();
  useEffect(() => {
    document.title = title;
  }, [title]);

  if (!data?.value) return <Waiting refusal={data?.refusal} failing={failureCount > 0} />;
  if (place.name === "battle" && place.of)
    return <BattlePage key={place.of} runId={place.of} catalogue={data.value} />;
  if (place.name === "match" && place.of)
    return <MatchPage key={place.of} code={place.of} catalogue={data.value} />;
  if (place.name === "replay" && place.of)
    return (
      <Lazy load={loadReplay}>
        {({ ReplayPage }) => <ReplayPage key={place.of} run={place.of} catalogue={data.value} />}
      </Lazy>
    );
  return <Menus place={place} catalogue={data.value} />;
}
