package main

import "embed"

// shipped holds the course that the command unpacks; package course picks from it.
// charts and notebooks are named piece by piece, to keep npm's files and stray ones out.
//
//go:embed go.mod go.sum LICENSE pathkit exercise internal/atomicfile internal/draw
//go:embed charts/*.go charts/web/*.go charts/web/wasm charts/web/dist
//go:embed notebooks/*.ipynb notebooks/data
var shipped embed.FS
