/**
 * @typedef {import("protocol").KitchenView} View
 * @typedef {Extract<import("../../../../web/lib/protocol.js").Play, {views: View[]}>} Play
 * @typedef {Play["events"][number]} Event
 * @typedef {NonNullable<import("protocol").Used["changes"]>[number]} Change
 */

/** Who is playing, and by which rules.
 * @typedef {{seats: import("../../../../web/lib/protocol.js").Player[], description: import("../../../../web/lib/description.js").Description}} Cast */

export {};
