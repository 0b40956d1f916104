// A figure's menu. It is a row at the top of the card, so that it covers nothing.
import { el } from "../dom.js";
import { messageOf } from "../message.js";
import { createFullScreen } from "./fullscreen.js";
import css from "./lecture.css";
import { saveGIF, savePNG, saveSVG } from "./save.js";
import { searchIn } from "./steps.js";

const styles = new CSSStyleSheet();
styles.replaceSync(css);

/**
 * Returns the function that opens and closes the menu.
 * @param {import("../menu.js").Figure} figure
 */
export function createMenu(figure) {
  const { card, button } = figure;
  const shadow = /** @type {ShadowRoot} */ (card.getRootNode());
  if (!shadow.adoptedStyleSheets.includes(styles)) shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, styles];
  const fullScreen = createFullScreen(figure, close);
  const status = el("span", { class: "muted", role: "status" });
  let saving = false;

  /** @type {(format: string, save: typeof saveGIF) => HTMLElement} */
  const saveButton = (format, save) => {
    async function onclick() {
      if (saving) return;
      saving = true;
      try {
        await save(figure, (progress) => (status.textContent = progress));
        close();
      } catch (error) {
        status.textContent = `The ${format} could not be made: ${messageOf(error)}.`;
      } finally {
        saving = false;
      }
    }
    const action = `save-${format.toLowerCase()}`;
    return el("button", { type: "button", "aria-label": `Save as ${format}`, "data-action": action, onclick }, format);
  };
  const screen = el("button", { type: "button", "data-action": "full-screen", onclick: fullScreen.toggle });
  const gif = saveButton("GIF", saveGIF);
  const menu = el("div", { class: "menu", role: "group", "aria-label": "This figure", hidden: true }, [
    status,
    screen,
    el("span", { class: "muted", "aria-hidden": true }, "Save"),
    saveButton("PNG", savePNG),
    saveButton("SVG", saveSVG),
    gif,
  ]);
  menu.addEventListener("keydown", (event) => event.key === "Escape" && close());
  card.prepend(menu);

  function open() {
    screen.textContent = fullScreen.isOn() ? "Leave full screen" : "Full screen";
    status.textContent = "";
    gif.hidden = !searchIn(card);
    menu.hidden = false;
    button.ariaExpanded = "true";
    screen.focus({ preventScroll: true });
  }

  function close() {
    if (menu.contains(shadow.activeElement)) button.focus({ preventScroll: true });
    menu.hidden = true;
    button.ariaExpanded = "false";
  }
  return () => (menu.hidden ? open() : close());
}
