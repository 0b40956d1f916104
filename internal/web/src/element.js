import { el } from "./dom.js";
import { Host } from "./host.js";
import { catchFocus, holdKeys } from "./keyboard.js";
import { addMenu } from "./menu.js";
import { messageOf } from "./message.js";
import { inflate } from "./parts.js";
import { takeSeat } from "./seat.js";

/** The newest format of data that this runtime reads; see internal/figure. */
const VERSION = 2;

const styles = new CSSStyleSheet();
styles.replaceSync(BUNDLED_CSS);

/**
 * Figures whose cell is off the page, oldest first. A windowed notebook brings such
 * cells back, but a deleted one looks the same, so only the latest keep their state.
 * @type {Set<FigureElement>}
 */
const parked = new Set();
const MOST_PARKED = 24;

/**
 * <pathlab-figure> shows its child, the still, until the live figure is ready.
 * Its data-state is "loading", "live", or "still" when it cannot come alive.
 */
export class FigureElement extends HTMLElement {
  #shadow = this.attachShadow({ mode: "open" });
  /** @type {Host | undefined} */
  #host;

  constructor() {
    super();
    this.#shadow.adoptedStyleSheets = [styles];
    holdKeys(this, this.#shadow);
  }

  connectedCallback() {
    parked.delete(this);
    if (!this.#host) this.#start();
  }

  disconnectedCallback() {
    // A move is a removal and an insertion, so wait to see which this is.
    setTimeout(() => {
      if (this.isConnected) return;
      const onlyItsCellLeft = this.closest(".jp-Cell") && !this.closest(".jp-Notebook");
      if (!onlyItsCellLeft) return this.#stop();
      parked.add(this);
      const [oldest] = parked;
      if (parked.size > MOST_PARKED) oldest.#stop();
    });
  }

  async #start() {
    const seat = takeSeat(this);
    const host = (this.#host = new Host(this, seat));
    this.dataset.state = "loading";
    this.toggleAttribute("data-dark", host.dark);
    host.onTheme((dark) => this.toggleAttribute("data-dark", dark));

    const still = el("slot");
    const card = el("div", { class: "card" });
    this.#shadow.replaceChildren(still, card);
    /** @param {string} reason */
    const stayStill = (reason) => {
      if (this.#host !== host) return;
      host.dispose();
      card.replaceWith(el("p", { class: "note" }, reason));
      this.dataset.state = "still";
    };
    try {
      const content = await inflate(this.dataset.figure ?? "", "deflate-raw").json();
      if (content.version > VERSION) {
        return stayStill("A newer pathlab made this figure: upgrade, or run the cell again, to make it live.");
      }
      await host.mount(card, content);
      if (this.#host !== host) return;
      catchFocus(card);
      addMenu(card, host);
      still.remove();
      this.dataset.state = "live";
    } catch (error) {
      if (this.#host === host) console.error(error);
      stayStill(`This figure stays a picture (${messageOf(error)}). Try running the cell again.`);
    } finally {
      seat.done();
    }
  }

  #stop() {
    parked.delete(this);
    this.#host?.dispose();
    this.#host = undefined;
    this.#shadow.replaceChildren(el("slot"));
    delete this.dataset.state;
  }
}
