// The frame round the whole screen, which tells the stylesheets what shape it has.

/** @import { Queries } from "../../../../web/lib/container_queries.js" */
/** @import { Child, Props } from "../../../../web/lib/dom.js" */
import { h } from "../../../../web/lib/dom.js";

/** @type {(width: number, height: number) => boolean} */
const wide = (width, height) => width / height >= 1.15 && width >= 30;

/** The stylesheets know each of these as an attribute, such as `[data-wide]`. Sizes are in rem. @type {Queries} */
const SHAPES = {
  wide,
  "wide-tall": (width, height) => wide(width, height) && height >= 30,
  "upright-large": (width, height) => !wide(width, height) && width >= 36 && height >= 40,
  short: (width, height) => (wide(width, height) ? height <= 22 : height <= 36),
  slim: (width, height) => (wide(width, height) ? height < 30 : width < 23),
  cramped: (width) => width < 18,
};

/** The whole screen, which screen.css lays out by the room that it has. @param {Props} props @param {Child[]} parts */
export const layout = (props, ...parts) =>
  h(
    "div",
    { class: "kitchen-frame", container: SHAPES },
    h("div", { ...props, class: ["kitchen", props.class] }, parts),
  );
