// Package parallel spreads independent work over every core.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Map returns work(item) for each item, in order.
func Map[In, Out any](items []In, work func(In) Out) []Out {
	results := make([]Out, len(items))
	// Most callers have a few small items, which a second goroutine would only slow down.
	const itemsPerWorker = 4
	workers := min(runtime.GOMAXPROCS(0), len(items)/itemsPerWorker)
	var next atomic.Int64
	drain := func() {
		for i := next.Add(1) - 1; i < int64(len(items)); i = next.Add(1) - 1 {
			results[i] = work(items[i])
			if workers > 1 {
				runtime.Gosched() // With every core busy, the collector would wait 10 ms for its turn.
			}
		}
	}
	var others sync.WaitGroup
	for range workers - 1 {
		others.Go(drain)
	}
	drain()
	others.Wait()
	return results
}
