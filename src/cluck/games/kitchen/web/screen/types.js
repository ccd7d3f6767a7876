// The types that the screen's files share.

/**
 * @typedef {import("protocol").KitchenView} View
 * @typedef {Extract<import("../../../../web/lib/protocol.js").Play, {views: View[]}>} Play
 * @typedef {Play["events"][number]} Event
 * @typedef {import("protocol").Used["changes"][number]} Change
 */

/** Who is playing, and by which rules.
 * @typedef {{seats: import("../../../../web/lib/protocol.js").Player[], description: import("../../../../web/lib/description.js").Description}} Setup */

/** These three are as games/kitchen/text/thing_text.py tells them.
 * @typedef {import("../../../../web/lib/description.js").Thing} Thing
 * @typedef {Thing & {now: string, heading: string, action: string, may: boolean, label: string, button: string,
 *   room: string, only_sets_off: boolean, needs_a_card: boolean, about_the_card: boolean}} Rule
 * @typedef {Thing & {cards: string[]}} CardKind
 * @typedef {Thing & {on: "players" | "spaces" | "table", number: number}} Token */

export {};
