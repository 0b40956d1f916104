// Package number is how players, games and checks write a cost, so that all three write it alike.
package number

import (
	"fmt"
	"math"
	"strconv"
)

// Text writes a cost for reading, with at most two decimals.
func Text(value float64) string { return Short(value, 2) }

// Short writes a cost with at most the given number of decimals. One that is very small or very large gets two digits.
func Short(value float64, decimals int) string {
	switch size := math.Abs(value); {
	case math.IsInf(value, 1):
		return "∞"
	case math.IsInf(value, -1):
		return "-∞"
	case size >= 1e12 || size != 0 && size < 0.1:
		return strconv.FormatFloat(value, 'g', 2, 64)
	case value == math.Trunc(value):
		return strconv.FormatInt(int64(value), 10)
	}
	scale := math.Pow10(decimals)
	return strconv.FormatFloat(math.Round(value*scale)/scale, 'f', -1, 64)
}

// Count writes how many there are of something, as in "1 cell" and "2 cells".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Apart writes two costs with enough digits to tell them apart.
func Apart(a, b float64) (first, second string) {
	first, second = Text(a), Text(b)
	for digits := 12; first == second && a != b && digits <= 17; digits++ {
		first, second = fmt.Sprintf("%.*g", digits, a), fmt.Sprintf("%.*g", digits, b)
	}
	return first, second
}

// Matches reports whether a number that somebody typed or computed is the one that was
// wanted, but for rounding, also near 0. Whether one route costs more is for pathkit.Exceeds to say.
func Matches(a, b float64) bool {
	return a == b || math.Abs(a-b) <= 1e-9*max(1, min(math.Abs(a), math.Abs(b)))
}
