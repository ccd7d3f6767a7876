import { scene } from "./scene.js";

export function drawStep({ steps, at, seats }) {
  const { view, events } = steps[at];
  return scene(view, events, seats);
}
