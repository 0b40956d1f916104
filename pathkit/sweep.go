package pathkit

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// Sweep calls trial with each seed from 1 to n, on all cores, and returns the
// results in order of seed. Trials must not write to shared variables.
func Sweep[T any](n int, trial func(seed int) T) []T {
	results := make([]T, max(n, 0))
	inParallel(n, func(i int) { results[i] = trial(i + 1) })
	return results
}

// inParallel calls job with each number from 0 to n-1, on all cores.
func inParallel(n int, job func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1)); i <= n; i = int(next.Add(1)) {
				job(i - 1)
			}
		})
	}
	workers.Wait()
}

// Spread sums up many measurements. Eight in ten lie between Low and High.
type Spread struct {
	Min, Low, Median, High, Max, Mean float64
}

// SpreadOf sums up the values, interpolating between neighbours.
// With no values, or with a NaN among them, every field is NaN.
func SpreadOf[T int | float64](values []T) Spread {
	sorted, total := make([]float64, len(values)), 0.0
	for i, v := range values {
		sorted[i] = float64(v)
		total += sorted[i]
	}
	if len(sorted) == 0 || slices.ContainsFunc(sorted, math.IsNaN) {
		nan := math.NaN()
		return Spread{nan, nan, nan, nan, nan, nan}
	}
	slices.Sort(sorted)
	at := func(share float64) float64 {
		whole, part := math.Modf(share * float64(len(sorted)-1))
		below := sorted[int(whole)]
		if part == 0 || math.IsInf(below, -1) || below == sorted[int(whole)+1] {
			return below
		}
		return below + float64(part*(sorted[int(whole)+1]-below))
	}
	return Spread{at(0), at(0.1), at(0.5), at(0.9), at(1), total / float64(len(sorted))}
}

// String gives the median and the range that holds eight values in ten.
func (s Spread) String() string {
	return fmt.Sprintf("median %.4g (eight in ten from %.4g to %.4g)", s.Median, s.Low, s.High)
}
