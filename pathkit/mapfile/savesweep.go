package mapfile

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// SaveSweep saves the results of pathkit.Sweep as CSV, a row for each seed.
//
// A number, a bool or a string fills a column; a struct or an array has a column for
// each of its parts; a slice, such as a path, goes in one cell as a list in brackets.
// The first column counts the seeds from 1, unless the results have a field called Seed.
// Results that hold anything else, such as a map or a pointer, are refused.
func SaveSweep[T any](path string, results []T) error {
	if extension(path) != ".csv" {
		return notSaved(path, errors.New("a sweep is saved as .csv"))
	}
	var header []string
	err := eachColumn("", reflect.Zero(reflect.TypeFor[T]()), func(name, _ string) {
		header = append(header, cmp.Or(name, "value"))
	})
	if err != nil {
		return notSaved(path, err)
	}
	seeded := slices.ContainsFunc(header, func(name string) bool { return strings.EqualFold(name, "seed") })
	if !seeded {
		header = slices.Insert(header, 0, "seed")
	}
	data := fmt.Appendln(nil, strings.Join(header, ","))
	for i := range results {
		var cells []string
		if !seeded {
			cells = append(cells, strconv.Itoa(i+1))
		}
		add := func(_, cell string) { cells = append(cells, cell) }
		if err := eachColumn("", reflect.ValueOf(&results[i]).Elem(), add); err != nil {
			return notSaved(path, err)
		}
		data = fmt.Appendln(data, strings.Join(cells, ","))
	}
	return save(output{path, data})
}

// eachColumn visits the name and the cell of each column that a value fills.
func eachColumn(name string, v reflect.Value, visit func(name, cell string)) error {
	if v.Kind() == reflect.Struct || v.Kind() == reflect.Array {
		names, values := partsOf(v)
		for i, part := range values {
			if err := eachColumn(strings.TrimPrefix(name+"."+names[i], "."), part, visit); err != nil {
				return err
			}
		}
		return nil
	}
	text, err := spell(v, 0)
	switch v.Kind() {
	case reflect.String:
		text = textCell(v.String())
	case reflect.Slice:
		text = textCell(text)
	}
	visit(name, text)
	return err
}

// partsOf lists the fields of a struct, or the items of an array or a slice.
func partsOf(v reflect.Value) (names []string, values []reflect.Value) {
	if v.Kind() == reflect.Struct {
		for i := range v.NumField() {
			field := v.Type().Field(i)
			if field.IsExported() || field.Tag.Get("json") != "-" { // pathkit.Result has a field that is not data.
				names, values = append(names, field.Name), append(values, v.Field(i))
			}
		}
		return names, values
	}
	for i := range v.Len() {
		names, values = append(names, strconv.Itoa(i)), append(values, v.Index(i))
	}
	return names, values
}

// spell writes a value in full. Unlike encoding/json, it keeps the lower-case fields that a cell's structs often have.
func spell(v reflect.Value, depth int) (string, error) {
	switch kind := v.Kind(); {
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10), nil
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10), nil
	case v.CanFloat():
		return formatNumber(v.Float()), nil
	case kind == reflect.Bool:
		return strconv.FormatBool(v.Bool()), nil
	case kind == reflect.String:
		return strconv.Quote(v.String()), nil
	case depth < 20 && (kind == reflect.Struct || kind == reflect.Array || kind == reflect.Slice):
		// The depth is bounded, since a slice may hold itself.
		_, values := partsOf(v)
		items := make([]string, len(values))
		for i, value := range values {
			var err error
			if items[i], err = spell(value, depth+1); err != nil {
				return "", err
			}
		}
		return "[" + strings.Join(items, ",") + "]", nil
	}
	return "", fmt.Errorf("a cell cannot hold a %s: return numbers, text, or structs and slices of them", v.Type())
}
