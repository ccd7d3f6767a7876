// A child who taps anything in an editor. Gives each draft that came of it, with the refusal that was on show.
async ({ seed, taps }) => {
  let state = seed;
  const random = (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  const oneOf = (list) => list[random(list.length)];
  const editor = document.querySelector(".ed");
  const settled = () =>
    new Promise((then) => {
      const look = () => editor.matches("[aria-busy=false]") && then(watcher.disconnect());
      const watcher = new MutationObserver(look);
      watcher.observe(editor, { attributes: true });
      look();
    });
  const seen = new Map();
  for (let tap = 0; tap < taps; tap++) {
    const within = document.querySelector("dialog .ed-picker") ?? editor;
    // A part first, or the many spaces and pictures would get most of the taps.
    const part = oneOf([
      within,
      ...within.querySelectorAll(".panel:not(header), .ed-box, .pair, .ed-things"),
    ]);
    const controls = [
      ...part.querySelectorAll("button:not([aria-disabled], [type=submit]), input:not([name=emoji])"),
    ];
    // Neither the pile's buttons nor Save change the draft.
    const control = oneOf(
      controls.filter((each) => !each.closest(".ed-pile") && !each.textContent.startsWith("Save")),
    );
    if (control?.type === "text") {
      control.value = oneOf(["", " ", "Egg", "constructor", "anyone", "Front Hall", "<b>\t\u202e", "שועל"]);
      control.dispatchEvent(new Event("change"));
    } else {
      // Some lean on a stepper, right to its end.
      const times = control?.closest(".stepper") && !random(3) ? 15 : 1;
      for (let again = 0; again < times; again++) control?.click();
    }
    // Some taps come before Python has answered the last.
    if (!random(3)) continue;
    await settled();
    seen.set(JSON.stringify(window.variant), document.querySelector(".ed-refusal").textContent.trim());
  }
  return [...seen];
};
