package workload

// Memo holds what analyses have worked out about a workload, role or container, so that many
// rules can ask and one computes. It is not safe for concurrent use.
type Memo struct{ results []any }

// Once returns the memo's result of type *T, computing it the first time.
// Each analysis needs a result type of its own.
func Once[T any](memo *Memo, compute func() T) *T {
	for _, result := range memo.results {
		if typed, ok := result.(*T); ok {
			return typed
		}
	}
	result := compute()
	memo.results = append(memo.results, &result)
	return &result
}
