import type { ComponentChildren } from "preact";
import { t } from "../locales";
import "./RankRow.css";

interface Props {
  rank: ComponentChildren;
  name: string;
  own: boolean;
  detail?: string;
  figure?: string | number;
}

/** A line of an `<ol class="phone-ranks">`. */
export function RankRow({ rank, name, own, detail, figure }: Props) {
  return (
    <li data-own={own}>
      <span class="phone-rank">{rank}</span>{" "}
      <span class="phone-ranked">
        <bdi>{name}</bdi> {own && <i>({t("rankRow.you")})</i>} {detail && <small>{detail}</small>}
      </span>{" "}
      <b>{figure}</b>
    </li>
  );
}
