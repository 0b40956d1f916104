package pathkit

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"
)

// numbersAsAMapDoes feeds a table batches of every size, with repeats within and between them.
func numbersAsAMapDoes[S comparable](state func(n int) S) func(*testing.T) {
	return func(t *testing.T) {
		table, ids, met := newStateTable[S](), map[S]ID{}, ID(0)
		random := rand.New(rand.NewPCG(1, 2))
		for size := range 100 {
			batch := make([]S, (size*37+70)%100)
			for i := range batch {
				batch[i] = state(random.IntN(3000))
				if _, known := ids[batch[i]]; known != (table.ID(batch[i]) != None) {
					t.Fatalf("%v has the id %d, but known is %t", batch[i], table.ID(batch[i]), known)
				}
			}
			for i, got := range table.numberAll(batch) {
				want, known := ids[batch[i]]
				if !known {
					want, ids[batch[i]] = met, met
					met++
				}
				if got.id != want {
					t.Fatalf("%v has the id %d, want %d", batch[i], got.id, want)
				}
			}
		}
	}
}

func TestStatesAreNumberedAsAMapWouldNumberThem(t *testing.T) {
	type padded struct {
		flag  bool
		size  float64
		extra any
	}
	odd := []float64{0, math.Copysign(0, -1), math.NaN(), 1}
	t.Run("cells", numbersAsAMapDoes(func(n int) Cell { return Cell{n/50 - 30, n % 50 << 20} }))
	t.Run("strings", numbersAsAMapDoes(strconv.Itoa))
	t.Run("structs", numbersAsAMapDoes(func(n int) padded { return padded{n%3 == 0, odd[n%4], n / 12} }))
	t.Run("interfaces", numbersAsAMapDoes(func(n int) any { return []any{nil, n, Cell{n, 0}}[n%3] }))
}
