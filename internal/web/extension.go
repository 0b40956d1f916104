//go:build !js

package web

import (
	_ "embed"
	"fmt"
	"hash/crc32"
	"path/filepath"
)

//go:embed dist/lab-extension.js
var labExtension string

// InstallExtension writes pathlab's extension of JupyterLab into a folder that is on JUPYTER_PATH.
func InstallExtension(jupyterPath string) error {
	const manifest = `{"name": "pathlab", "version": "1.0.0", "description": "Keeps figures' work when cells are merged.",
 "jupyterlab": {"_build": {"load": "extension.js?v=%08x", "extension": "./extension"}}}
`
	script := []byte(labExtension)
	return files{
		"extension.js": script, "package.json": fmt.Appendf(nil, manifest, crc32.ChecksumIEEE(script)),
	}.write(filepath.Join(jupyterPath, "labextensions", "pathlab"))
}
