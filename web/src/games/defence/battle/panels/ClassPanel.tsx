import { styleIcon } from "../../art/icons";
import { towerFigure } from "../../art/towers";
import {
  className,
  classRole,
  classStrength,
  classWeakness,
  describeAttack,
  describeEffects,
  pathName,
  pathPlay,
} from "../../texts";
import { PLAIN } from "../bars/Shop";
import { useHud } from "../hud";
import { t } from "../locales";
import { Entry } from "../parts/marks";
import { Portrait } from "../parts/Portrait";
import { Lines, Panel } from "./Panel";

/** The class in hand. */
export function ClassPanel({ kind: id }: { kind: string }) {
  const { catalogue } = useHud();
  const kind = catalogue.classes.find((one) => one.id === id);
  if (!kind) return null;
  return (
    <Panel title={className(id)} picture={<Portrait of={towerFigure(id, PLAIN)} alive />}>
      <p>{classRole(id)}</p>
      <Lines of={[describeAttack(kind.attack), ...describeEffects(kind.effects, catalogue)]} />
      <p>
        <strong>{t("shop.strength")}</strong> {classStrength(id)}
      </p>
      <p>
        <strong>{t("shop.weakness")}</strong> {classWeakness(id)}
      </p>
      <h3>{t("shop.paths")}</h3>
      {kind.paths.map((path) => (
        <Entry key={path.id} icon={styleIcon(path.style)} name={pathName(id, path.id)}>
          {pathPlay(id, path.id)}
        </Entry>
      ))}
    </Panel>
  );
}
