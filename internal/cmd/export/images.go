package export

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"io/fs"
	"mime"
	"net/url"
	"path"
	"strings"

	"golang.org/x/net/html"
)

// editImage puts a picture inside the page. One from another site becomes a link
// to it, and one that cannot be found becomes its alt text.
func (a *adapter) editImage(node *html.Node) {
	src := attribute(node, "src")
	if strings.HasPrefix(src, "data:") {
		return
	}
	label := cmp.Or(attribute(node, "alt"), src)
	target, err := url.Parse(src)
	if err == nil && target.Host != "" {
		node.Data, node.Attr = "a", []html.Attribute{{Key: "href", Val: src}}
		node.AppendChild(textNode(label))
		return
	}
	if err == nil {
		if uri := a.localImage(target); uri != "" {
			setAttribute(node, "src", uri)
			return
		}
	}
	a.library.warn(fmt.Sprintf("%s: the picture %q is left out, since it is not in or under the notebook's folder",
		a.source.path, src))
	node.Data, node.Attr = "span", nil
	node.AppendChild(textNode(label))
}

// localImage returns an attachment or an image file as a data URI, or "".
func (a *adapter) localImage(target *url.URL) string {
	if target.Scheme == "attachment" {
		name, _ := url.PathUnescape(target.Opaque)
		return a.attachment(name)
	}
	kind := mime.TypeByExtension(path.Ext(target.Path))
	if !strings.HasPrefix(kind, "image/") || !fs.ValidPath(path.Clean(target.Path)) {
		return ""
	}
	content, err := fs.ReadFile(a.source.root, path.Join(a.source.dir, target.Path))
	if err != nil {
		return ""
	}
	return "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(content)
}

// attachment returns a picture that was pasted into the present cell as a data URI, or "".
func (a *adapter) attachment(name string) (uri string) {
	bundle, _ := a.attached[name].(map[string]any)
	for kind, content := range bundle {
		encoded, _ := content.(string)
		if strings.HasPrefix(kind, "image/") && encoded != "" {
			uri = max(uri, "data:"+kind+";base64,"+encoded) // Any one will do, as long as it is always the same.
		}
	}
	return uri
}
