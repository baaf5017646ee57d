import { useLayoutEffect } from "preact/hooks";
import { actAt, onMap, screenStep } from "../field/input";
import type { Cell } from "../run/session";
import { settings } from "../settings";
import type { Hud } from "./hud";
import { onChange } from "./reactions";
import type { KeyAction } from "./settings/keys";

type Direction = "up" | "left" | "down" | "right";

const STEPS: Record<Direction, Cell> = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };
const ARROWS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
};

const isDirection = (action: KeyAction): action is Direction => action in STEPS;

function actionOf(code: string): KeyAction | undefined {
  const { keys } = settings.value;
  return ARROWS[code] ?? (Object.keys(keys) as KeyAction[]).find((action) => keys[action] === code);
}

function selectNextTower(hud: Hud): void {
  const ids = hud.state.myTowers.value.map(([id]) => Number(id));
  const selection = hud.selection.value;
  const id = ids[(selection?.kind === "tower" ? ids.indexOf(selection.id) + 1 : 0) % ids.length];
  hud.cursor.value = null;
  if (id !== undefined) hud.show({ selection: { kind: "tower", id } });
}

function perform(hud: Hud, action: Exclude<KeyAction, Direction>): void {
  const place = Number(action.slice(-1)) - 1;
  const pick = () => hud.pick(Object.keys(hud.state.me.value?.shop ?? {})[place] ?? "");
  const upgrade = () => hud.upgrade(place);
  const actions: Record<typeof action, () => unknown> = {
    ability: () => hud.order({ type: "use_ability" }),
    talents: () => {
      if (hud.state.steering.value) hud.sheet.value = "talents";
    },
    hero: () => hud.toggleHero(),
    wave: () => hud.callWave(),
    pause: () => hud.setPaused(!hud.pace.value.paused),
    speed: () => hud.nextSpeed(),
    move: () => hud.moveTower(),
    priority: () => hud.nextPriority(),
    cell: () => {
      hud.cursor.value = hud.cursor.value ? null : hud.cellOfInterest();
    },
    nextTower: () => selectNextTower(hud),
    bag: () => hud.toggleDrawer("bag"),
    path1: upgrade,
    path2: upgrade,
    path3: upgrade,
    class1: pick,
    class2: pick,
    class3: pick,
    class4: pick,
    class5: pick,
    class6: pick,
  };
  actions[action]();
}

function goBack(hud: Hud): void {
  if (hud.tool.value) hud.tool.value = null;
  else if (hud.cursor.value || hud.selection.value || hud.drawer.value) hud.show();
  else hud.sheet.value = "menu";
  hud.cursor.value = null;
}

function moveCursor(hud: Hud, direction: Direction): void {
  const [x, y] = hud.cursor.value ?? hud.cellOfInterest();
  const [across, down] = screenStep(...STEPS[direction]);
  const to: Cell = [x + across, y + down];
  hud.cursor.value = onMap(hud, to) ? to : [x, y];
}

function listen(hud: Hud): () => void {
  const held = new Map<string, Direction>();
  /** Whether the keyboard was used last, so that a tool taken with the mouse shows no cursor. */
  let typing = false;
  let lastCell: Cell | null = null;

  function steer(): void {
    const along = (axis: 0 | 1) =>
      Math.sign([...held.values()].reduce((sum, to) => sum + STEPS[to][axis], 0));
    const [x, y] = hud.heading.peek();
    if (x !== along(0) || y !== along(1)) hud.heading.value = [along(0), along(1)];
  }

  function onKeyDown(event: KeyboardEvent): void {
    typing = true;
    const { code, repeat, target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (hud.sheet.value || !hud.playing.value) return;
    const [action, cursor] = [actionOf(code), hud.cursor.value];
    const onButton = target instanceof Element && target.closest("button");
    if (code === "Tab") hud.cursor.value = null;
    if (event.key === "Escape") repeat || goBack(hud);
    else if (event.key === "Enter" && cursor) {
      lastCell = cursor;
      if (!repeat) actAt(hud, cursor);
    } else if (!action || (code === "Space" && onButton)) return;
    else if (!isDirection(action)) repeat || perform(hud, action);
    else if (cursor || (hud.tool.value && code in ARROWS)) moveCursor(hud, action);
    else held.set(code, action);
    steer();
    event.preventDefault();
  }

  function onKeyUp({ code }: KeyboardEvent): void {
    held.delete(code);
    steer();
  }

  function letGo(): void {
    held.clear();
    steer();
  }

  function onPointer(): void {
    typing = false;
    hud.cursor.value = null;
  }

  const stops = [
    onChange(hud.sheet, letGo),
    onChange(hud.tool, (tool) => {
      const from = tool?.kind === "build" ? lastCell : null;
      hud.cursor.value = tool && typing ? (hud.cursor.value ?? from ?? hud.cellOfInterest()) : null;
    }),
  ];
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", onKeyUp);
  addEventListener("blur", letGo);
  addEventListener("pointerdown", onPointer, true);
  return () => {
    for (const stop of stops) stop();
    removeEventListener("keydown", onKeyDown);
    removeEventListener("keyup", onKeyUp);
    removeEventListener("blur", letGo);
    removeEventListener("pointerdown", onPointer, true);
  };
}

export function useKeyboard(hud: Hud): void {
  useLayoutEffect(() => listen(hud), [hud]);
}
