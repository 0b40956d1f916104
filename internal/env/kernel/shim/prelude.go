package main

import (
	"bytes"
	"io"
	"slices"
)

// preludeID is the id of a request of the shim's own. No client is shown the answers to it.
const preludeID = "pathlab-prelude"

// sendPrelude asks GoNB, in the name of a client that is about to run a cell, not to start `go get` for every cell.
// GoNB has no flag for that. The shim would return at once, but starting it is a fiftieth of a cell's time.
func sendPrelude(kernel io.Writer, request *kernelMessage) (sent bool) {
	if request.kind != "execute_request" || !request.decode(&struct{}{}) {
		return false
	}
	m := parseKernelMessage(slices.Clone(request.frames), request.key)
	m.signed[0].body = bytes.Replace(m.signed[0].body, []byte(`"`+m.id+`"`), []byte(`"`+preludeID+`"`), 1)
	m.replace(map[string]any{"code": "%noautoget", "silent": true, "store_history": false})
	return writeFrames(kernel, m.frames) == nil
}
