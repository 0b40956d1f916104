package export

import (
	"fmt"
	"html/template"
	"io"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// adapter fits a notebook's HTML to the site, and gathers the page's title and contents from it.
type adapter struct {
	page     *page
	source   source
	library  *library
	attached map[string]any // the present cell's attachments
	asker    int            // the index of the cell that the present one waits for, or -1
	ids      map[string]int // how often each has been used
	unlinked []string       // the links that have had their warning
	titled   bool
}

func newAdapter(p *page, l *library) *adapter {
	return &adapter{page: p, source: p.source, library: l, asker: -1, ids: map[string]int{}}
}

// finish makes the adapted parts the page's body, under a heading if they have none.
func (a *adapter) finish(body string) {
	if !a.titled {
		body = `<div class="prose"><h1>` + html.EscapeString(a.page.Title) + "</h1></div>" + body
	}
	a.page.Body = template.HTML(body)
}

// edit writes the adapted part to w.
func (a *adapter) edit(w io.Writer, p part) error {
	box := &html.Node{Type: html.ElementNode, Data: "div", DataAtom: atom.Div}
	nodes, err := html.ParseFragment(strings.NewReader(p.html), box)
	if err != nil {
		return err
	}
	setAttribute(box, "class", p.class)
	if p.class == "prose" && a.asker >= 0 {
		setAttribute(box, "data-asker", fmt.Sprint(a.asker))
		setAttribute(box, "data-waiting", "")
	}
	for _, node := range nodes {
		box.AppendChild(node)
	}
	for _, node := range slices.Collect(box.Descendants()) {
		if node.Type != html.ElementNode {
			continue
		}
		a.editElement(node)
		if p.class == "prose" {
			a.outline(node)
		}
	}
	return html.Render(w, box)
}

func (a *adapter) editElement(node *html.Node) {
	switch node.Data {
	case "script", "link", "meta", "base", "iframe", "object", "embed":
		node.Parent.RemoveChild(node) // Figures need no loader here, and the rest would fetch or run something.
	case "pathlab-figure":
		a.page.Live = true
	case "a":
		a.editLink(node)
	case "img":
		a.editImage(node)
	case "pre":
		setAttribute(node, "tabindex", "0") // So that the keyboard can scroll it.
		if attribute(node, "style") == sourceStyle {
			asListing(node)
		}
	case "span":
		a.page.HasFormula = a.page.HasFormula || slices.Contains(strings.Fields(attribute(node, "class")), formulaClass)
	case "table":
		if a.page.courseMap == nil {
			a.page.courseMap = readMap(node)
		}
		scroller := &html.Node{Type: html.ElementNode, Data: "div"}
		setAttribute(scroller, "class", "scroll")
		setAttribute(scroller, "tabindex", "0")
		node.Parent.InsertBefore(scroller, node)
		node.Parent.RemoveChild(node)
		scroller.AppendChild(node)
	case "code":
		if attribute(node, "class") == "language-go" {
			highlight(node)
		}
	}
}

// outline takes the title from the first heading, the summary from the first paragraph, and the sections.
func (a *adapter) outline(node *html.Node) {
	switch node.Data {
	case "p":
		if a.page.Summary == "" && a.asker < 0 {
			a.page.Summary = firstSentences(words(node))
		}
	case "h1", "h2", "h3", "h4", "h5", "h6":
		title := words(node)
		// Jupyter makes its anchors this way, so links written for it still work.
		id := strings.ReplaceAll(title, " ", "-")
		if path.Ext(a.source.name) == ".md" {
			a.addGitHubAnchor(node, title)
		}
		a.ids[id]++
		if a.ids[id] > 1 {
			id = fmt.Sprintf("%s-%d", id, a.ids[id])
		}
		setAttribute(node, "id", id)
		if node.Data == "h1" && !a.titled {
			a.page.Title, a.titled = title, true
		} else if node.Data == "h2" {
			a.page.Sections = append(a.page.Sections, section{title, id})
		}
	}
}

var punctuation = regexp.MustCompile(`[^\pL\pN _-]`)

// addGitHubAnchor lets a heading be found as links between Markdown files usually name it.
func (a *adapter) addGitHubAnchor(heading *html.Node, title string) {
	slug := strings.ToLower(punctuation.ReplaceAllString(title, ""))
	if slug != title {
		anchor := span("anchor")
		setAttribute(anchor, "id", strings.ReplaceAll(slug, " ", "-"))
		heading.InsertBefore(anchor, heading.FirstChild)
	}
}

// firstSentences keeps as many sentences as make a short summary.
func firstSentences(text string) string {
	const enough = 90
	for i := enough; i < len(text)-1; i++ {
		if strings.ContainsRune(".?!", rune(text[i])) && text[i+1] == ' ' {
			return text[:i+1]
		}
	}
	return text
}

// editLink points a link to a notebook or a file at its place on the site. If it has none, the link becomes text.
func (a *adapter) editLink(node *html.Node) {
	target, err := url.Parse(attribute(node, "href"))
	if err != nil || target.IsAbs() || target.Host != "" || target.Path == "" {
		return
	}
	href, err := a.library.resolve(a.source, target)
	if err != nil {
		if !slices.Contains(a.unlinked, target.Path) {
			a.unlinked = append(a.unlinked, target.Path)
			a.library.warn(fmt.Sprintf("%s: the link to %q is plain text, since %v", a.source.path, target.Path, err))
		}
		node.Data, node.Attr = "span", nil
		return
	}
	setAttribute(node, "href", href)
}

func attribute(node *html.Node, key string) string {
	if i := slices.IndexFunc(node.Attr, func(a html.Attribute) bool { return a.Key == key }); i >= 0 {
		return node.Attr[i].Val
	}
	return ""
}

func setAttribute(node *html.Node, key, value string) {
	others := slices.DeleteFunc(node.Attr, func(a html.Attribute) bool { return a.Key == key })
	node.Attr = append(others, html.Attribute{Key: key, Val: value})
}

func textOf(node *html.Node) string {
	var text strings.Builder
	for inner := range node.Descendants() {
		if inner.Type == html.TextNode {
			text.WriteString(inner.Data)
		}
	}
	return text.String()
}

func words(node *html.Node) string { return strings.Join(strings.Fields(textOf(node)), " ") }

func textNode(text string) *html.Node { return &html.Node{Type: html.TextNode, Data: text} }
