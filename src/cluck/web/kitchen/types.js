/**
 * @typedef {import("protocol").KitchenView} View
 * @typedef {Extract<import("../lib/wire.js").Play, {views: View[]}>} Play
 * @typedef {Play["events"][number]} Event
 * @typedef {NonNullable<import("protocol").Used["changes"]>[number]} Change
 */

/** Who is playing, and by which rules.
 * @typedef {{seats: import("../lib/wire.js").Player[], description: import("../lib/description.js").Description}} Cast */

export {};
