package cells

import "embed"

// Source holds the files of this package and of complete, since set-up builds the kernel's programs from source.
//
//go:embed *.go complete/*.go
var Source embed.FS
