package export

import (
	"encoding/base64"
	"fmt"
	"html"
	"regexp"
	"strings"

	"github.com/pathlab-go/pathlab/internal/notebook"
	"github.com/pathlab-go/pathlab/internal/web"
)

// joinStreams merges neighbouring prints, which the kernel splits wherever it happens to flush.
func joinStreams(outputs []notebook.Output) (joined []notebook.Output) {
	for _, output := range outputs {
		last := len(joined) - 1
		if last >= 0 && output.Type == notebook.Stream && joined[last].Name == output.Name && output.Name != "" {
			joined[last].Text += output.Text
		} else {
			joined = append(joined, output)
		}
	}
	return joined
}

func outputHTML(output notebook.Output) string {
	text := func(mime string) string {
		value, _ := output.Data[mime].(string)
		return value
	}
	image := func(mime, encoded string) string {
		return fmt.Sprintf(`<img src="data:%s;base64,%s" alt="%s">`,
			mime, html.EscapeString(encoded), html.EscapeString(text("text/plain")))
	}
	switch {
	case output.Type == notebook.Stream:
		return printed(output.Text, output.Name == "stderr")
	case output.Type == notebook.Error && len(output.Traceback) > 0:
		return printed(strings.Join(output.Traceback, "\n"), true)
	case output.Type == notebook.Error:
		return printed(output.ErrorValue, true)
	case strings.Contains(text("text/html"), web.ScriptTag): // From charts.Inline; the site has a runtime of its own.
		return ""
	case text("text/html") != "":
		return text("text/html")
	case text("text/markdown") != "":
		return fromMarkdown(text("text/markdown"))
	case text("image/svg+xml") != "":
		return image("image/svg+xml", base64.StdEncoding.EncodeToString([]byte(text("image/svg+xml"))))
	case text("image/png") != "":
		return image("image/png", text("image/png"))
	case text("image/jpeg") != "":
		return image("image/jpeg", text("image/jpeg"))
	}
	return printed(text("text/plain"), false)
}

var (
	terminalCodes = regexp.MustCompile(`\x1b\[[0-9;]*[A-Za-z]`)
	overwritten   = regexp.MustCompile(`.*\r([^\r\n])`)
)

// printed shows text as a terminal would leave it: without colours, or lines that were written over.
func printed(text string, failed bool) string {
	text = strings.TrimRight(overwritten.ReplaceAllString(terminalCodes.ReplaceAllString(text, ""), "$1"), "\r\n")
	switch {
	case text == "":
		return ""
	case failed:
		return `<pre class="printed failed"><samp>` + html.EscapeString(text) + "</samp></pre>"
	}
	return `<pre class="printed"><samp>` + html.EscapeString(text) + "</samp></pre>"
}
