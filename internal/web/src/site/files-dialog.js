// The list of files, where a learner adds their own and gets those that their cells wrote.
import { el, saveAs } from "../dom.js";
import { messageOf } from "../message.js";
import { control, sizeOf } from "./controls.js";
import { baseName, fetchLessonFile, lessonFiles, ownFiles } from "./files.js";

/** As for the lesson's files: largestData in internal/cmd/export. */
const LARGEST = 100_000_000;

const ABOUT = "Cells read and write these by the paths shown. Yours stay in this browser, and are never sent anywhere.";

export async function openFiles() {
  const [own, said] = [el("ul"), el("p", { role: "status" })];
  /** @type {HTMLInputElement} */
  const picker = el("input", { type: "file", multiple: true, hidden: true, onchange: () => add(picker.files) });
  const addButton = control("add-file", "add", "Add a file", () => picker.click());

  /**
   * @param {string} path
   * @param {number} size
   * @param {() => Promise<Blob>} read
   */
  function row(path, size, read) {
    const save = () => read().then((file) => saveAs(baseName(path), file), (error) => say(messageOf(error)));
    const download = control("save-file", "download", "", save);
    download.setAttribute("aria-label", `Download ${path}`);
    return el("li", { class: "row" }, el("code", {}, path), el("span", {}, sizeOf(size)), download);
  }

  /** @param {...(string | Node)} content */
  const say = (...content) => said.replaceChildren(...content);

  async function list() {
    const rows = (await ownFiles.keys()).map(async (path) => {
      const file = (await ownFiles.get(path)) ?? new Blob();
      const remove = control("remove-file", "remove", "", () => change(path, undefined, `Removed ${path}.`));
      remove.setAttribute("aria-label", `Remove ${path}`);
      const item = row(path, file.size, async () => file);
      item.append(remove);
      return item;
    });
    own.replaceChildren(...(await Promise.all(rows)));
    if (dialog.open && !dialog.contains(document.activeElement)) addButton.focus();
  }

  /**
   * Puts a file at a path or, given none, removes what is there. Whatever was there can be had back.
   * @param {string} path
   * @param {Blob | undefined} file
   * @param {string} report
   */
  async function change(path, file, report) {
    const before = await ownFiles.get(path);
    const copy = before && new Blob([await before.arrayBuffer()]);
    const problem = file ? await ownFiles.put(path, file) : await ownFiles.delete(path);
    const undo = copy && control("undo-file", "back", "Undo", () => change(path, copy, `${path} is back as it was.`));
    say(`${report} ${problem ?? ""}`, undo ?? "");
    await list();
  }

  /** @param {FileList | null | undefined} chosen */
  async function add(chosen) {
    const problems = [];
    for (const file of [...(chosen ?? [])]) {
      const path = `data/${file.name}`;
      // A File only points at the disk, where it may change or go.
      const content = file.size <= LARGEST && (await file.arrayBuffer().catch(() => undefined));
      if (content) await change(path, new Blob([content]), `Added. A cell reads it as ${JSON.stringify(path)}.`);
      else if (file.size > LARGEST) problems.push(`${file.name} was not added: it is over ${LARGEST / 1e6} MB.`);
      else problems.push(`${file.name} was not added: it is not a file that can be read.`);
    }
    if (problems.length > 0) say(problems.join(" "));
    picker.value = "";
  }

  const shipped = [...lessonFiles].map(([path, { size }]) => row(path, size, () => fetchLessonFile(path)));
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    {
      "aria-label": "Files",
      onclose: () => dialog.remove(),
      ondragover: (event) => event.preventDefault(),
      ondrop: (event) => {
        event.preventDefault();
        add(event.dataTransfer?.files);
      },
    },
    el("div", { class: "row" }, el("h2", {}, "Files"), control("close", "close", "Close", () => dialog.close())),
    el("p", {}, ABOUT),
    el("h3", {}, "Yours"),
    own,
    el("p", { class: "row" }, addButton, picker),
    said,
    shipped.length > 0 && [el("h3", {}, "The course's"), el("ul", {}, shipped)],
  );
  await list();
  document.body.append(dialog);
  dialog.showModal();
}
