/**
 * @typedef {import("protocol").KitchenView} View
 * @typedef {Extract<import("../lib/wire.js").Play, {views: View[]}>} Play
 * @typedef {Play["events"][number]} Event
 */

export {};
