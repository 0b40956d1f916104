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
	options, err := p.narrow(result.Options, string(typed))
	if err != nil {
		return nil, err
	}
	matches, kinds := []string{}, []map[string]string{}
	for _, option := range options {
		matches = append(matches, option.Label)
		kinds = append(kinds, map[string]string{"text": option.Label, "type": option.Type})
	}
	return map[string]any{
		"matches": matches, "cursor_start": len(p.before) - len(typed), "cursor_end": len(p.before),
		"metadata": map[string]any{"_jupyter_types_experimental": kinds},
	}, nil
}

// narrow returns the options that begin with what was typed. Failing those it returns the members of the
// usual packages that do, as pathkit.Maze for Maz, and failing those the options that hold its letters in order.
func (p *place) narrow(options []complete.Option, typed string) ([]complete.Option, error) {
	packageFits := slices.ContainsFunc(options, func(o complete.Option) bool { return o.Type == "namespace" })
	if packageFits {
		options = withRarePackages(options)
	}
	found := fitting(options, typed, strings.HasPrefix)
	if len(found) == 0 && packageFits {
		if err := p.supply(complete.Lacks{Missing: cells.UsualPackages()}); err != nil {
			return nil, err
		}
		for _, importPath := range cells.UsualPackages() {
			for _, member := range fitting(complete.Members(importPath, p.packages), typed, strings.HasPrefix) {
				member.Label = cells.PackageName(importPath) + "." + member.Label
				found = append(found, member)
			}
		}
	}
	if len(found) == 0 {
		found = fitting(options, typed, holdsInOrder)
	}
	return found, nil
}

// withRarePackages adds the rest of the standard library. The site does without, because its list opens unasked.
func withRarePackages(options []complete.Option) []complete.Option {
	for _, importPath := range cells.StandardPackages() {
		name := cells.PackageName(importPath)
		if !slices.ContainsFunc(options, func(o complete.Option) bool { return o.Label == name }) {
			options = append(options, complete.Option{Label: name, Type: "namespace", Boost: -1})
		}
	}
	return options
}

// fitting returns the options that fit what was typed, in any case. Those that begin with it in the
// same case come first, and then the nearest.
func fitting(options []complete.Option, typed string, fits func(label, typed string) bool) []complete.Option {
	options = slices.DeleteFunc(slices.Clone(options), func(o complete.Option) bool {
		return !fits(strings.ToLower(o.Label), strings.ToLower(typed))
	})
	otherCase := func(o complete.Option) int {
		if strings.HasPrefix(o.Label, typed) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(options, func(a, b complete.Option) int {
		return cmp.Or(otherCase(a)-otherCase(b), b.Boost-a.Boost)
	})
	return options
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
