/**
 * @typedef {import("protocol").KitchenView} View
 * @typedef {Extract<import("../../../../web/lib/protocol.js").Play, {views: View[]}>} Play
 * @typedef {Play["events"][number]} Event
 * @typedef {import("protocol").Used["changes"][number]} Change
 */

/** Who is playing, and by which rules.
 * @typedef {{seats: import("../../../../web/lib/protocol.js").Player[], description: import("../../../../web/lib/description.js").Description}} Setup */

/** A room in words, as games/kitchen/text/things.py tells it. `start` and `land` are that rule alone, or "".
 * @typedef {import("../../../../web/lib/description.js").Thing & {start: string, land: string, buttons: RuleButtons}} Room
 * @typedef {Partial<Record<"start" | "land", {picture: string, about_the_card: boolean}>>} RuleButtons */

export {};
