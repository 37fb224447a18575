// One finger or the main button makes a stroke. Two fingers, the middle button and the wheel move
// the map.
import type { Point } from "./camera.js";
import type { Cell } from "./cells.js";
import type { Easel } from "./easel.js";

export interface StrokeListener {
  onHover(cell: Cell | undefined): void;
  onBegin(cell: Cell): void;
  onDrag(cell: Cell): void;
  onEnd(): void;
  onCancel(): void;
  onPick(cell: Cell): void;
}

const MAIN_BUTTON = 0;
const RIGHT_BUTTON = 2;
const WHEEL_PIXELS_TO_DOUBLE = 200;

const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function followGestures(canvas: HTMLElement, easel: Easel, listener: StrokeListener): void {
  const pressed = new Map<number, Point>();
  let isStroking = false;
  const cellOf = (event: MouseEvent): Cell => easel.camera.cellAt(pointOf(event));

  function drag(id: number, from: Point, to: Point): void {
    const other = [...pressed].find(([held]) => held !== id)?.[1];
    const by = { x: (to.x - from.x) / pressed.size, y: (to.y - from.y) / pressed.size };
    const zoom = other ? distance(to, other) / Math.max(distance(from, other), 1) : 1;
    easel.move(by, zoom, other && { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  }

  function release(event: PointerEvent): void {
    pressed.delete(event.pointerId);
    if (!isStroking) return;
    isStroking = false;
    if (event.type === "pointerup") listener.onEnd();
    else listener.onCancel();
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === RIGHT_BUTTON) return listener.onPick(cellOf(event));
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    if (isStroking) listener.onCancel();
    isStroking = pressed.size === 1 && event.button === MAIN_BUTTON;
    if (isStroking) listener.onBegin(cellOf(event));
  });
  canvas.addEventListener("pointermove", (event) => {
    const from = pressed.get(event.pointerId);
    if (from) pressed.set(event.pointerId, pointOf(event));
    if (isStroking) listener.onDrag(cellOf(event));
    else if (from) drag(event.pointerId, from, pointOf(event));
    listener.onHover(isStroking || !from ? cellOf(event) : undefined);
  });
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", () => listener.onHover(undefined));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A pinch on a touchpad comes as the wheel with Ctrl.
      if (!event.ctrlKey) easel.move({ x: -event.deltaX, y: -event.deltaY });
      else
        easel.move({ x: 0, y: 0 }, 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), pointOf(event));
    },
    { passive: false },
  );
}
