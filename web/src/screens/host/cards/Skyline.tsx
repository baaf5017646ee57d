import { houseNumbered, paintHouse } from "../../../platform/art/houses";
import { amber, hill, white } from "../../../platform/art/palette";
import { cut, line, Paper, star, wash } from "../../../platform/art/paper";
import { bat, CRESCENT, cypress, fountain } from "../../../platform/art/things";

const PAINT = { stone: white, plaster: white, roof: white, windows: amber, timber: hill };
const HOUSES = [-235, -110, 110, 235];
const TREES = [-298, -172, 172, 298];

const ground = { ground: line(hill, "M-320 0h640", 2) };
const sky = {
  stars: wash(amber, star(-175, -108, 7) + star(48, -92, 5) + star(172, -112, 6) + star(290, -100, 5)),
};

/** The village street in outline, which takes little ink. Each `variety` has its houses in another order. */
export function Skyline({ variety }: { variety: number }) {
  return (
    <svg class="cards-skyline" viewBox="-320 -128 640 132" aria-hidden="true">
      <Paper of={sky} />
      <Paper of={{ moon: cut(amber, CRESCENT) }} y={-104} size={0.42} />
      <Paper of={bat} x={-52} y={-98} size={0.2} turn={-12} />
      {TREES.map((x) => (
        <Paper key={x} of={cypress(hill, white)} x={x} y={-3} size={0.78} flip={x > 0} />
      ))}
      <g stroke={hill} stroke-width={1.8} stroke-linejoin="round">
        {HOUSES.map((x, place) => (
          <Paper key={x} of={paintHouse(houseNumbered(variety + place), PAINT)} x={x} flip={x > 0} />
        ))}
        <Paper of={fountain(white, white, hill)} size={0.62} />
      </g>
      <Paper of={ground} />
    </svg>
  );
}
