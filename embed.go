package main

import "embed"

// shipped holds the course that the command unpacks; package course picks from it.
// Some folders are named piece by piece, to keep npm's files and stray ones out.
//
//go:embed go.mod go.sum LICENSE pathkit exercise internal/atomicfile internal/cells internal/events internal/figure
//go:embed internal/catalog internal/home internal/syntax charts/*.go charts/gonb internal/web/*.go internal/web/dist
//go:embed notebooks/*.ipynb notebooks/data
var shipped embed.FS
