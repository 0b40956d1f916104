package figures

import (
	"github.com/pathlab-go/pathlab/internal/cmd/check/work"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

func testMergedCellsKeepTheirWork(d desk, file string) {
	d.first(drawingCell).drawWall()
	d.first(questionCell).answer("3")
	d.Command("notebook:merge-cell-above", nil)
	d.rerun(0, sandboxSource).shows(walled)
	d.rerun(0, questionSource).says(".reply", "3 is too low")

	d.t.Log("into a cell that has no work")
	d.Command("notebook:insert-cell-above", nil)
	d.Command("notebook:merge-cell-below", nil)
	d.rerun(0, "// A comment.\n"+questionSource).says(".reply", "3 is too low")

	d.t.Log("after a split, each half holds a copy, and the one that was worked in counts")
	d.Eval(front+".content.activeCell.editor.setCursorPosition({ line: 1, column: 0 })", nil)
	d.Command("notebook:split-cell-at-cursor", nil)
	d.rerun(1, questionSource).answer("0")
	d.Cell(0)
	d.Command("notebook:merge-cell-below", nil)
	d.rerun(0, questionSource).says(".reply", "30 is too high")

	d.t.Log("a deleted cell leaves nothing to the others")
	d.Command("notebook:delete-cell", nil)
	for i, cell := range d.saved(file).Cells {
		if work.Kept(cell) != nil {
			d.t.Errorf("cell %d has work that was never done in it", i)
		}
	}
}

// withWorkAndNoOutputs is a notebook that was saved with its outputs cleared, so that nothing loads the runtime.
func withWorkAndNoOutputs() *notebook.Notebook {
	nb := notebook.New(notebook.CodeCell("// One."), notebook.CodeCell("// Two."))
	for _, cell := range nb.Cells {
		entry := map[string]any{"version": 1, "figure": cell.Source, "place": "0", "state": true}
		cell.Metadata["pathlab"] = map[string]any{"work": []any{entry}}
	}
	return nb
}

func testMergingNeedsNoLiveFigure(d desk, _ string) {
	d.holds(`!customElements.get("pathlab-figure")`, "the runtime has been loaded, so this proves nothing")
	d.Cell(0)
	d.Command("notebook:merge-cell-below", nil)
	d.holds(front+`.content.model.cells.get(0).getMetadata("pathlab").work.length === 2`, "one cell's work was lost")
}

func testAViewOfAnOutputSharesItsWork(d desk, _ string) {
	box := d.first(questionCell)
	box.act("hint")
	d.Eval("void (globalThis.notebookTab = "+front+")", nil)
	d.Command("notebook:create-output-view", nil)
	view := nth(d.t, d.Page, ".jp-LinkedOutputView", 0)
	view.says(".notes", "Count them.")
	view.answer("3")
	view.says(".warning", "")
	box.says(".reply", "3 is too low")

	d.t.Log("it says so when its cell has gone")
	d.Eval("jupyterapp.shell.activateById(notebookTab.id)", nil)
	d.Wait(front + " === notebookTab")
	d.Cell(questionCell)
	d.Command("notebook:delete-cell", nil)
	view.act("reveal")
	view.says(".warning", "is not kept")
}
