package main

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/cells/complete"
)

// completion returns the content of a complete_reply.
func (p *place) completion() (map[string]any, error) {
	look := func() complete.Result { return complete.At(p.notebook, p.index(), p.offset(), p.packages) }
	if err := p.supply(look().Lacks); err != nil {
		return nil, err
	}
	result := look()
	typed := utf16.Decode(utf16.Encode(p.before)[result.From:])
	matches, kinds := []string{}, []map[string]string{}
	for _, option := range narrow(withRarePackages(result.Options), string(typed)) {
		matches = append(matches, option.Label)
		kinds = append(kinds, map[string]string{"text": option.Label, "type": option.Type})
	}
	return map[string]any{
		"matches": matches, "cursor_start": len(p.before) - len(typed), "cursor_end": len(p.before),
		"metadata": map[string]any{"_jupyter_types_experimental": kinds},
	}, nil
}

// withRarePackages adds the rest of the standard library wherever a package is on offer. The site does
// without, because its list opens unasked.
func withRarePackages(options []complete.Option) []complete.Option {
	if !slices.ContainsFunc(options, func(o complete.Option) bool { return o.Type == "namespace" }) {
		return options
	}
	for _, importPath := range cells.StandardPackages() {
		name := cells.PackageName(importPath)
		if !slices.ContainsFunc(options, func(o complete.Option) bool { return o.Label == name }) {
			options = append(options, complete.Option{Label: name, Type: "namespace", Boost: -1})
		}
	}
	return options
}

// narrow returns the options that begin with what was typed, in any case, or else those that hold its letters
// in order. Those in the same case come first, and then the nearest.
func narrow(options []complete.Option, typed string) (fitting []complete.Option) {
	for _, fits := range []func(label, typed string) bool{strings.HasPrefix, holdsInOrder} {
		fitting = slices.DeleteFunc(slices.Clone(options), func(o complete.Option) bool {
			return !fits(strings.ToLower(o.Label), strings.ToLower(typed))
		})
		if len(fitting) > 0 {
			break
		}
	}
	otherCase := func(o complete.Option) int {
		if strings.HasPrefix(o.Label, typed) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(fitting, func(a, b complete.Option) int {
		return cmp.Or(otherCase(a)-otherCase(b), b.Boost-a.Boost)
	})
	return fitting
}

func holdsInOrder(label, typed string) bool {
	for _, letter := range typed {
		_, rest, found := strings.Cut(label, string(letter))
		if !found {
			return false
		}
		label = rest
	}
	return true
}
