// Finds the way across the map of a view.

export const DIRECTIONS = {
  n: [0, -1],
  e: [1, 0],
  s: [0, 1],
  w: [-1, 0],
  ne: [1, -1],
  se: [1, 1],
  sw: [-1, 1],
  nw: [-1, -1],
};

const STEPS = Object.entries(DIRECTIONS);
const UNKNOWN = " ";
const IMPASSABLE = new Set([UNKNOWN, "#", undefined]);

export const glyphAt = (view, x, y) => view.map[y]?.[x];
const isOpen = (view, x, y) => !IMPASSABLE.has(glyphAt(view, x, y));

export function bordersUnknown(view, x, y) {
  return STEPS.some(([, [dx, dy]]) => glyphAt(view, x + dx, y + dy) === UNKNOWN);
}

/** The first step towards the nearest other cell where `isGoal(x, y)`, if one can be reached. */
export function stepTowards(view, isGoal) {
  const width = view.map[0].length;
  const queue = [{ x: view.hero.x, y: view.hero.y }];
  const reached = new Set([view.hero.y * width + view.hero.x]);
  for (const from of queue) {
    for (const [dir, [dx, dy]] of STEPS) {
      const x = from.x + dx;
      const y = from.y + dy;
      if (reached.has(y * width + x) || !isOpen(view, x, y)) continue;
      if (!isOpen(view, from.x, y) || !isOpen(view, x, from.y)) continue; // No cutting corners.
      const firstStep = from.firstStep ?? dir;
      if (isGoal(x, y)) return firstStep;
      reached.add(y * width + x);
      queue.push({ x, y, firstStep });
    }
  }
  return undefined;
}
