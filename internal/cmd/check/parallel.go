package check

import (
	"cmp"
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
)

func workers() int { return min(4, runtime.GOMAXPROCS(0)) }

// inParallel calls work with each number below n, several at a time. The first error cancels the rest.
func inParallel(ctx context.Context, n int, work func(ctx context.Context, i int) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(workers())
	for i := range n {
		group.Go(func() error {
			if running.Err() != nil {
				return running.Err()
			}
			return work(running, i)
		})
	}
	err := group.Wait()
	return cmp.Or(ctx.Err(), err)
}
