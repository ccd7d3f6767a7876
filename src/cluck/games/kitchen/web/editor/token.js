// The sheet of a token: where its piles lie, and how many they hold.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { Data } from "../../../../web/workshop/plain_data.js" */
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { numberField, phrase, section, smallPicture } from "../../../../web/workshop/controls/fields.js";
import { menuButton } from "../../../../web/workshop/controls/menus.js";
import { sheet } from "../../../../web/workshop/controls/sheet.js";
import { effectsOf, forget } from "./mending.js";
import { someOf } from "./some_of.js";
import { readPlace } from "./spelling.js";

const ON_SPACES = "spaces";
const ICONS = { players: "people", [ON_SPACES]: "home", table: "tablet" };

/** Whether a rule puts it on another space, or looks for a space by it. @param {Editor} editor @param {string} id */
function mustLieOnSpaces(editor, id) {
  return effectsOf(editor.book).some((effect) => {
    const putsItElsewhere = effect.token === id && effect.to !== null;
    return putsItElsewhere || readPlace(editor, effect).some(({ key }) => key === id);
  });
}

/** @param {Editor} editor @param {string} id */
function pilesButton(editor, id) {
  const token = editor.book.tokens[id];
  const items = Object.entries(ICONS).map(([on, icon]) => ({
    icon,
    label: t(`editor.token.on.${on}`),
    chosen: on === token.on,
    alter: () => Object.assign(token, { on, rooms: [] }),
  }));
  if (mustLieOnSpaces(editor, id)) return h("p", {}, t("editor.token.stays"));
  return phrase(menuButton(editor, t("editor.token.where"), items));
}

/** @param {Editor} editor @param {Data} token */
function roomButtons(editor, token) {
  const { rooms, board } = editor.book;
  const ids = Object.keys(rooms).filter((id) => board.includes(id) || token.rooms.includes(id));
  const choices = ids.map((value) => {
    const thing = editor.thing("rooms", value);
    return { value, label: thing.name, picture: smallPicture(thing) };
  });
  return someOf(editor, token, "rooms", t("editor.token.rooms"), choices);
}

/** @param {Editor} editor @param {string} id */
export function tokenSheet(editor, id) {
  const { tokens } = editor.book;
  const token = tokens[id];
  const startsInRooms = token.on === ON_SPACES && (token.start > 0 || token.rooms.length > 0);
  const piles = section(
    t("editor.token.where"),
    pilesButton(editor, id),
    numberField(editor, token, "start", { icon: "play", label: t("editor.token.start"), max: token.most }),
    numberField(editor, token, "most", { icon: "up", label: t("editor.token.most"), min: token.start }),
    startsInRooms && roomButtons(editor, token),
  );
  const remove = () => {
    forget(editor, { table: "tokens", id });
    delete tokens[id];
  };
  return sheet(editor, "tokens", id, { rule: piles, remove });
}
