package mapfile

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// maxMagnitude is pathkit's bound on a position, and well within its bound on a cost.
const maxMagnitude = 1e100

// parsePlain reads a decimal number as programs write it.
func parsePlain(text string) (float64, bool) {
	if text == "" || strings.ContainsAny(text, "xX_") { // Go's own spellings, which ParseFloat would take
		return 0, false
	}
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil && math.Abs(value) <= maxMagnitude
}

// parseEitherMark reads a number that is never grouped in thousands, so that a comma can only be its decimal mark.
func parseEitherMark(text string) (float64, bool) {
	return parsePlain(strings.Replace(strings.Replace(text, "−", "-", 1), ",", ".", 1))
}

// parseWithMark reads a number whose decimal mark is '.' or ','. The other of the
// two, a space or an apostrophe may group its thousands.
func parseWithMark(text string, mark rune) (float64, bool) {
	whole, fraction, _ := strings.Cut(strings.Replace(text, "−", "-", 1), string(mark))
	const groupers = ".,'’ \u00a0\u202f"
	if i := strings.IndexAny(whole, groupers); i >= 0 {
		groups := strings.Split(whole, string([]rune(whole[i:])[0]))
		if lead := strings.TrimLeft(groups[0], "+-"); lead == "" || len(lead) > 3 || lead[0] == '0' {
			return 0, false
		}
		for _, group := range groups[1:] {
			if len(group) != 3 || !isDigits(group) {
				return 0, false
			}
		}
		whole = strings.Join(groups, "")
	}
	if fraction != "" {
		whole += "." + fraction
	}
	return parsePlain(whole)
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func isDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

// isAmount reports whether text is a number, perhaps with a unit: "5", "5 km" or "$1,5".
func isAmount(text string) bool {
	isPadding := func(r rune) bool { return unicode.In(r, unicode.White_Space, unicode.Sc) }
	return isNumber(strings.TrimFunc(strings.TrimRightFunc(text, unicode.IsLetter), isPadding))
}

func isNumber(text string) bool {
	if !hasDigit(text) {
		return false
	}
	_, point := parseWithMark(text, '.')
	_, comma := parseWithMark(text, ',')
	return point || comma
}

// numbers reads the numbers of one table, which must agree on their decimal mark.
type numbers struct {
	mark rune // 0 until a number, or the caller, has shown which it is
	// Spreadsheets, in any language, split cells with semicolons and tabs. Elsewhere 1.234 is as programs write it.
	localised bool
}

// learn takes the mark from a number that can be read in only one way.
func (n *numbers) learn(text string) {
	if n.mark != 0 || !strings.ContainsAny(text, ".,") {
		return
	}
	_, point := parseWithMark(text, '.')
	_, comma := parseWithMark(text, ',')
	switch {
	case point && !comma:
		n.mark = '.'
	case comma && !point:
		n.mark = ','
	}
}

// parse reads a number. Its error completes a sentence that begins with the number.
func (n *numbers) parse(text string) (float64, error) {
	if n.mark == '.' || !strings.Contains(text, ".") {
		if value, ok := parsePlain(text); ok {
			return value, nil
		}
	}
	n.learn(text)
	if n.mark == 0 && strings.ContainsAny(text, ".,") && isNumber(text) {
		if n.localised || strings.Contains(text, ",") {
			point, _ := parseWithMark(text, '.')
			comma, _ := parseWithMark(text, ',')
			return 0, fmt.Errorf("could have decimals or thousands: for %v, add %s; for %v, add %s",
				point, optDecimal.advice('.'), comma, optDecimal.advice(','))
		}
		n.mark = '.'
	}
	mark := cmp.Or(n.mark, '.')
	value, ok := parseWithMark(text, mark)
	switch {
	case ok:
		return value, nil
	case isNumber(text):
		return 0, errors.New("does not fit the rest of the file, whose decimal mark is " + strconv.QuoteRune(mark))
	}
	return 0, errors.New("is not a plain, finite number")
}

// formatNumber writes the fewest digits that read back exactly, with an exponent only at extremes.
func formatNumber(value float64) string {
	if size := math.Abs(value); size != 0 && (size < 1e-6 || size >= 1e21) {
		return strconv.FormatFloat(value, 'g', -1, 64)
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}
