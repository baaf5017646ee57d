import { batch, computed, signal } from "@preact/signals";
import type {
  CallView,
  Frame,
  GroundView,
  HeroView,
  MinionView,
  NextWave,
  PlayerView,
  Report,
  RunView,
  TowerView,
} from "../protocol";

/** The seat of a page that only looks on. */
export const SPECTATOR = -1;

type ById<T> = Record<string, T>;
export type FrameListener = (frame: Frame, whole: boolean) => void;

function patched<T>(before: ById<T>, changes: ById<T | null> | undefined, whole: boolean): ById<T> {
  if (!changes) return whole ? {} : before;
  const entries = Object.entries({ ...(whole ? {} : before), ...changes });
  return Object.fromEntries(entries.filter(([, value]) => value !== null)) as ById<T>;
}

/** Of a tower that the page has, the server sends only the fields that changed. */
function withWholeTowers(frame: Frame, known: ById<TowerView>): Frame {
  if (!frame.scene?.tower_changes) return frame;
  const towers = { ...frame.scene.towers };
  for (const [id, fields] of Object.entries(frame.scene.tower_changes)) {
    const tower = known[id];
    if (tower) towers[id] = { ...tower, ...fields };
  }
  return { ...frame, scene: { ...frame.scene, towers } };
}

/** The newest that the server has said of a run, for the panels. The field follows the frames themselves. */
export class RunState {
  /** This page's place among the run's players. The link sets it before the first frame. */
  seat = SPECTATOR;
  readonly tick = signal(0);
  readonly run = signal<RunView | null>(null);
  readonly next = signal<NextWave | null>(null);
  readonly call = signal<CallView | null>(null);
  readonly report = signal<Report | null>(null);
  readonly players = signal<ById<PlayerView>>({});
  readonly towers = signal<ById<TowerView>>({});
  readonly heroes = signal<ById<HeroView>>({});
  readonly minions = signal<ById<MinionView>>({});
  readonly ground = signal<ById<GroundView>>({});
  readonly meters = signal<NonNullable<Frame["meters"]>>({});
  /** Every player's gold, by seat. */
  readonly purses = signal<number[]>([]);
  readonly gold = signal(0);
  readonly experience = signal(0);

  readonly me = computed(() => this.players.value[this.seat]);
  /** In a siege it is the whole table's. */
  readonly hero = computed(() => this.heroes.value[this.me.value?.hero ?? ""]);
  readonly steering = computed(() => this.hero.value?.player === this.seat);
  readonly myTowers = computed(() =>
    Object.entries(this.towers.value).filter(([, { player }]) => player === this.seat),
  );

  private readonly listeners = new Set<FrameListener>();
  /** The frames since the last whole one, until the field has taken them. */
  private backlog: Frame[] | null = [];

  /** Hears each frame after the signals have taken it. Returns how to stop. */
  onFrame(listener: FrameListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** For the field, which opens after the first frame: it hears what it has missed, and then every frame. */
  follow(listener: FrameListener): void {
    for (const [index, frame] of (this.backlog ?? []).entries()) listener(frame, index === 0);
    this.backlog = null;
    this.onFrame(listener);
  }

  take(sent: Frame, whole: boolean): void {
    const frame = withWholeTowers(sent, this.towers.peek());
    if (whole) this.backlog?.splice(0);
    this.backlog?.push(frame);
    const { scene = {}, gold, experience, meters } = frame;
    batch(() => {
      this.tick.value = frame.tick;
      if (scene.run) this.run.value = scene.run;
      if (scene.call) this.call.value = scene.call;
      if (scene.next !== undefined) this.next.value = scene.next;
      if (scene.report !== undefined) this.report.value = scene.report;
      this.players.value = patched(this.players.value, scene.players, whole);
      this.towers.value = patched(this.towers.value, scene.towers, whole);
      this.heroes.value = patched(this.heroes.value, scene.heroes, whole);
      this.minions.value = patched(this.minions.value, scene.minions, whole);
      this.ground.value = patched(this.ground.value, scene.ground, whole);
      this.meters.value = patched(this.meters.value, meters, whole);
      if (gold) this.purses.value = gold;
      this.gold.value = gold?.[this.seat] ?? this.gold.value;
      this.experience.value = experience?.[this.seat] ?? this.experience.value;
    });
    for (const listener of this.listeners) listener(frame, whole);
  }
}
