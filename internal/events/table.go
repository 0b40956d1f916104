package events

import "slices"

// Table holds a value for each id, at first the zero one. It is nearly as quick as a
// slice, but makes room a page at a time, so a short search of a large map stays cheap.
type Table[T any] struct{ pages []*[pageSize]T }

const pageSize = 64

// At returns the place of an id's value, which never moves. [None] has a place too.
func (t *Table[T]) At(id ID) *T {
	i := uint(id + 1)
	for i/pageSize >= uint(len(t.pages)) {
		t.pages = append(t.pages, nil)
	}
	page := &t.pages[i/pageSize]
	if *page == nil {
		*page = new([pageSize]T)
	}
	return &(*page)[i%pageSize]
}

// appendDoubling is append for a list that may grow long. Doubling copies much less than append's own growth.
func appendDoubling[T any](list []T, item T) []T {
	if len(list) == cap(list) {
		list = slices.Grow(list, max(64, len(list)))
	}
	return append(list, item)
}
