import { houseNumbered, paintHouse } from "./houses";
import { far, lamplight, middle, near } from "./palette";
import { box, disc, line, Paper, wash } from "./paper";
import { cypress, fountain, lantern } from "./things";

const TRIM = "var(--art-trim)";
const WALL = "var(--art-wall)";
const SLOPE = "var(--art-slope)";

const mountains = {
  peaks: wash(
    far,
    "M-1600 120l190-60 170 70 160-50 150 40 130-66 60 24 70-10 190 100 110-22 200 70 250 40 200-40 150-84 70 16 130-88 90 52 60-12 120 60 170-70 220 60 200-64 170 60V440H-1600z",
    0.55,
  ),
  ridge: wash(
    far,
    "M-1600 170q200-70 380-20t340-10q110-30 230 10t220 30C-280 170-180 246 20 246S300 180 440 184S680 130 800 150s260 30 400 0s300 0 400 20V440H-1600z",
  ),
};

/** How high the hillside stands: low behind the square, rising to each side. */
const hillside = (x: number) => Math.round(268 + 54 * Math.cos(x / 215));
const STEPS = Array.from({ length: 81 }, (_, step) => step * 40 - 1600);
const slope = { ground: wash(SLOPE, `M-1600 440${STEPS.map((x) => `L${x} ${hillside(x)}`).join("")}V440z`) };

const clockTower = {
  tower: wash(middle, "M-15 10v-92h-5v-6h3v-26h-8q18-8 25-30q7 22 25 30h-8v26h3v6h-5v92z"),
  clock: wash(lamplight, disc(0, -100, 9) + box(-3, -66, 6, 14)),
  hands: line(middle, "M0-106v6h5", 1.6),
};

const UPHILL = [
  -1490, -1130, -1050, -850, -770, -690, -540, -470, -330, -120, 150, 330, 410, 490, 690, 770, 930, 1150,
  1450,
];
const UPHILL_TREES = [-930, -905, -615, -595, -400, -175, -60, 90, 560, 835, 858, 1040, 1300];
const STREET = [
  [-1480, 2.2],
  [-1210, 2.4],
  [-900, 2.5],
  [-690, 1.6],
  [-440, 1.5],
  [-215, 1.95],
  [225, 1.8],
  [470, 1.45],
  [860, 2.4],
  [1130, 1.9],
  [1420, 2.4],
] as const;
const STREET_TREES = [
  [-1350, 2.6],
  [-1060, 3],
  [-570, 2.3],
  [-535, 1.6],
  [-340, 2.1],
  [345, 2.4],
  [378, 1.6],
  [700, 2],
  [735, 2.8],
  [1010, 2.6],
  [1270, 2.9],
] as const;
const LANTERNS = [
  [-92, 298],
  [-46, 309],
  [54, 311],
  [100, 306],
  [585, 346],
  [640, 340],
] as const;

const street = {
  walls: wash(near, "M-1600 392h1470v20h270v-20h1460V460H-1600z"),
  coping: line(TRIM, "M-1600 392h1470M140 392h1460", 1.5),
};
const ropes = { ropes: line(near, "M-150 274Q0 342 190 286M525 326Q620 374 730 300", 2) };

const UPHILL_PAINT = {
  stone: middle,
  plaster: "var(--art-far-wall, var(--art-middle))",
  roof: "var(--art-roof, var(--art-middle))",
  timber: middle,
};
const STREET_PAINT = {
  stone: "var(--art-stone, var(--art-near))",
  plaster: WALL,
  roof: "var(--art-roof, var(--art-near))",
  timber: near,
  windows: lamplight,
};

/** Mountains and a hillside of houses, 3200 wide about x = 0, standing on y = 440. */
export function Hills() {
  return (
    <>
      <Paper of={mountains} />
      <Paper of={clockTower} x={610} y={hillside(610)} />
      <Paper of={slope} />
      {UPHILL_TREES.map((x, index) => (
        <Paper key={x} of={cypress(middle)} x={x} y={hillside(x) + 8} size={0.6 + (index % 3) * 0.14} />
      ))}
      {UPHILL.map((x, index) => (
        <Paper
          key={x}
          of={paintHouse(houseNumbered(index), { ...UPHILL_PAINT, windows: index % 3 ? lamplight : far })}
          x={x}
          y={hillside(x) + 16 + (index % 3) * 14}
          size={0.62}
        />
      ))}
    </>
  );
}

/** The street in front of the hills. Its middle 480, the fountain between two houses, is all that a phone shows. */
export function Street() {
  return (
    <>
      {STREET_TREES.map(([x, size]) => (
        <Paper key={x} of={cypress(near, WALL)} x={x} y={400} size={size} flip={x > 0} />
      ))}
      <Paper of={ropes} />
      <Paper of={street} />
      {STREET.map(([x, size], index) => {
        const house = houseNumbered(index + 3);
        const door = wash(WALL, house.door);
        return (
          <Paper
            key={x}
            of={{ ...paintHouse(house, STREET_PAINT), door }}
            x={x}
            y={416}
            size={size}
            flip={x > 0}
          />
        );
      })}
      <Paper of={fountain(WALL, near, TRIM)} x={4} y={414} size={0.95} />
      {LANTERNS.map(([x, y]) => (
        <Paper key={x} of={lantern} x={x} y={y} size={0.42} />
      ))}
    </>
  );
}
