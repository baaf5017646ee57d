import { effect } from "@preact/signals";
import type { Renderer } from "pixi.js";
import { reducedMotion } from "../../../platform/ui/motion";
import { backdrop, weather } from "../art/maps";
import type { Point } from "../art/maps/layout";
import { CELL } from "../constants";
import type { Session } from "../run/session";
import { Figures } from "./draw/Figures";
import { Guides } from "./draw/Guides";
import { drawChests, drawGround } from "./draw/ground";
import { drawStands } from "./draw/owners";
import type { View } from "./draw/view";
import { drawLights, drawWeather } from "./draw/weather";
import { Director } from "./effects/Director";
import { transposed, turned } from "./model/orientation";
import { type World, worldOf } from "./model/World";
import { listen } from "./pointer";
import { publishReadings } from "./readings";
import { BlitPainter } from "./stage/BlitPainter";
import { Camera } from "./stage/Camera";
import { Scenery } from "./stage/Scenery";
import { SpritePainter } from "./stage/SpritePainter";

export { openRenderer } from "./stage/renderer";

/** Milliseconds for which the camera must rest before everything is painted sharp again. */
const SETTLE = 180;
const READ_EVERY = 200;
/** Seconds for which a change may still be moving something. */
const AFTERMATH = 1.8;
/** The most pixels that a renderer is given: in all, and to a CSS pixel. */
const [ON_GPU, IN_SOFTWARE] = [
  { pixels: 9e6, ratio: 3 },
  { pixels: 4e6, ratio: 2 },
];

/** Enough for a whole map at 4K. Finer pictures would take hundreds of megabytes. */
const MOST_DENSITY = 4.2;

/** An island, with the road that runs round it. */
const homeOf = ([x, y, wide, high]: NonNullable<Session["island"]>): { middle: Point; size: Point } => ({
  middle: [(x + wide / 2) * CELL, (y + high / 2) * CELL],
  size: [(wide + 2) * CELL, (high + 2) * CELL],
});

/** The canvases of one field, and the loop that draws them. */
export class Battlefield {
  private readonly camera;
  private readonly scenery;
  private readonly view: View;
  private director!: Director;
  private guides!: Guides;
  private figures!: Figures;
  private detach = () => {};
  private readonly layers = document.createElement("div");
  private readonly stops: (() => void)[];
  private request = 0;
  private last = performance.now();
  private readAt = 0;
  private sharpenAt = 0;
  /** Device pixels to a CSS pixel: the screen's, and this canvas's. */
  private screenRatio = 0;
  private ratio = 1;
  private resized = true;
  private stale = true;

  constructor(
    private readonly host: HTMLElement,
    session: Session,
    private readonly renderer: Renderer,
    onLost: () => void,
  ) {
    const { map, island, state } = session;
    this.camera = new Camera(
      [(map.rows[0]?.length ?? 1) * CELL, map.rows.length * CELL],
      () => this.moved(),
      island && homeOf(island),
    );
    this.scenery = new Scenery(map, this.camera, state.seat);
    this.view = {
      painter: new (renderer.name === "canvas" ? BlitPainter : SpritePainter)(renderer),
      world: worldOf(session),
      clock: 0,
      calm: false,
    };
    this.layers.append(this.scenery.element, renderer.canvas);
    for (const type of ["webglcontextlost", "contextrestored"])
      this.layers.addEventListener(type, onLost, true);
    host.append(this.layers);
    host.style.background = backdrop(map.id);
    const observer = new ResizeObserver(() => {
      this.resized = true;
    });
    observer.observe(host);
    this.stops = [
      () => observer.disconnect(),
      () => this.layers.removeEventListener("webglcontextlost", onLost, true),
    ];
    this.show(session);
    this.request = requestAnimationFrame(this.frame);
  }

  /** Cuts to a run on the same map. The canvases, and all that has been painted, stay. */
  show(session: Session): void {
    this.detach();
    const world = worldOf(session);
    this.view.world = world;
    world.watcher = this.director = new Director(world, this.camera);
    [this.guides, this.figures] = [new Guides(session, world), new Figures()];
    session.locate = (point) => this.camera.share(turned(point));
    const { tool, selection, previewRange, cursor, suggested } = session;
    const watched = [
      tool,
      selection,
      previewRange,
      cursor,
      suggested,
      world.pointed,
      world.pending,
      reducedMotion,
    ];
    const stops = [
      listen(this.host, session, this.camera),
      effect(() => {
        for (const one of watched) one.value;
        [this.stale, this.readAt] = [true, 0];
      }),
    ];
    this.detach = () => {
      for (const stop of stops) stop();
      world.watcher = null;
    };
  }

  get session(): Session {
    return this.world.session;
  }

  private get world(): World {
    return this.view.world;
  }

  close(): void {
    cancelAnimationFrame(this.request);
    for (const stop of this.stops) stop();
    this.detach();
    this.layers.remove();
    this.scenery.close();
    this.view.painter.close();
    delete this.host.dataset.renderer;
  }

  private readonly frame = (now: number): void => {
    const { world, director, view } = this;
    this.request = requestAnimationFrame(this.frame);
    if (this.resized || this.screenRatio !== devicePixelRatio) this.resize();
    if (this.resized) return;
    if (now >= this.sharpenAt) this.sharpen();
    const seconds = world.advance(Math.max(0, now - this.last));
    this.last = now;
    director.advance(seconds);
    if (now >= this.readAt) {
      this.readAt = now + READ_EVERY;
      publishReadings(this.session, world);
    }
    if (!world.halted) view.clock += seconds;
    const settling =
      world.time - world.changedAt < AFTERMATH || director.fx.busy || view.painter.bakery.behind;
    if (!world.halted || settling || this.stale) this.draw();
  };

  private draw(): void {
    const { view, camera, world } = this;
    const { busy, tremor } = this.director.fx;
    [view.calm, this.stale] = [reducedMotion.peek(), busy];
    this.scenery.illuminate(world.units.values());
    view.painter.frame(camera, this.ratio, this.compose);
    const jolt = (rate: number) => `${Math.round(Math.sin(world.time * rate) * tremor * camera.scale)}px`;
    this.layers.style.transform = tremor ? `translate(${jolt(71)}, ${jolt(53)})` : "";
  }

  private readonly compose = (): void => {
    const { view, guides, figures, director } = this;
    const { particles, numbers } = director.fx;
    drawLights(view, this.scenery.lights);
    drawGround(view);
    drawStands(view);
    guides.drawBelow(view);
    particles.draw(view.painter, true);
    figures.draw(view, director.fallen);
    drawChests(view);
    director.attacks.draw(view.painter);
    particles.draw(view.painter, false);
    drawWeather(view, weather(this.session.map.id), this.camera.size);
    figures.label(view);
    guides.drawAbove(view);
    numbers.draw(view.painter);
    if (!this.world.enemies.size) figures.prepare(view, this.session.state.next.peek());
  };

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.host;
    if (!width || !height) return;
    [this.resized, this.screenRatio] = [false, devicePixelRatio];
    const most = this.renderer.name === "canvas" ? IN_SOFTWARE : ON_GPU;
    this.ratio = Math.min(devicePixelRatio, most.ratio, Math.max(1, Math.sqrt(most.pixels / width / height)));
    this.renderer.resize(Math.round(width * this.ratio), Math.round(height * this.ratio));
    this.camera.fit(width, height);
    if (this.host.dataset.renderer && transposed.peek() === this.camera.transposed) return;
    transposed.value = this.camera.transposed;
    this.host.dataset.renderer = this.renderer.name;
    this.director.clear();
    this.sharpenAt = 0;
  }

  private moved(): void {
    const { x, y, scale, transposed } = this.camera;
    Object.assign(this.host.dataset, { origin: `${x} ${y}`, cell: scale * CELL, transposed });
    this.scenery.place();
    [this.stale, this.sharpenAt] = [true, performance.now() + SETTLE];
  }

  private sharpen(): void {
    this.scenery.repaint();
    this.view.painter.bakery.density = Math.min(MOST_DENSITY, this.camera.scale * this.ratio);
    [this.stale, this.sharpenAt] = [true, Number.POSITIVE_INFINITY];
  }
}
