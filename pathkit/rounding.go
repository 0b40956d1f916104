package pathkit

import "math"

// Exceeds reports whether one cost is above another by more than rounding can
// explain. That is one part in a billion, whatever the unit. Whole numbers add
// up exactly as far as 2⁵³, so up to there a difference of 1 always counts.
func Exceeds(a, b float64) bool { return exceedsBy(1e-9, a, b) }

func exceedsBy(share, a, b float64) bool {
	gap, size := a-b, min(math.Abs(a), math.Abs(b))
	return gap > share*size || gap >= 1 && size < 1<<53
}

// A sum is a total in two parts, which hold about 30 digits between them.
// Where costs cancel, one float64 would lose the digits that are left.
type sum struct {
	rounded float64 // the float64 nearest to the total
	rest    float64 // what that leaves out
}

// twoSum is Knuth's way to add two numbers and lose nothing.
func twoSum(a, b float64) sum {
	rounded := a + b
	fromB := rounded - a
	return sum{rounded, (a - (rounded - fromB)) + (b - fromB)}
}

func (s sum) plus(cost float64) sum {
	first := twoSum(s.rounded, cost)
	return twoSum(first.rounded, first.rest+s.rest)
}

func (s sum) minus(other sum) float64 { return (s.rounded - other.rounded) + (s.rest - other.rest) }

// doubt is how far a cost may lie from the number that was meant. A whole number
// is exact. A fraction such as 0.1 is rounded in its last bit, and a small one
// that came out of a logarithm or a subtraction may have lost a few more.
func doubt(cost float64) float64 {
	if cost == math.Trunc(cost) {
		return 0
	}
	size := math.Abs(cost)
	return float64(0x1p-52*size) + float64(1e-13*min(size, 1))
}
