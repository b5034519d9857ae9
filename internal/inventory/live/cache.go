package live

import (
	"context"
	"errors"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/client-go/rest"

	"github.com/hpcpolicy/hpcpolicy/internal/inventory"
)

// How long the webhook reuses an answer. A burst of jobs shares one read of each queue and quota,
// and someone who mends one is not told of its old state when they try again.
const (
	objectLifetime    = 2 * time.Second
	discoveryLifetime = 10 * time.Second
)

const (
	// maxAnswers bounds memory, whatever the size of the cluster: nothing is watched or listed ahead.
	maxAnswers = 1024
	// sharedReadTimeout ends a read that several requests may be waiting for.
	sharedReadTimeout = 5 * time.Second
)

// Cache holds the recent answers that admission requests share. It is safe for concurrent use.
type Cache struct {
	reader   reader
	onFailed func(inventory.Kind, error)

	mu      sync.Mutex
	answers *cache.LRUExpireCache
	// served is the last word on each kind's version, which outlasts an outage.
	served map[inventory.Kind]answer
}

// pending is an answer that is there once done is closed.
type pending struct {
	done chan struct{}
	answer
}

// NewCache makes no request yet. It calls onFailed for each read that fails.
func NewCache(config *rest.Config, onFailed func(inventory.Kind, error)) (*Cache, error) {
	reader, err := newReader(config)
	if err != nil {
		return nil, err
	}
	return &Cache{reader: reader, onFailed: onFailed, answers: cache.NewLRUExpireCache(maxAnswers), served: make(map[inventory.Kind]answer)}, nil
}

// Forget drops every recent answer.
func (c *Cache) Forget() { c.answers.RemoveAll(func(any) bool { return true }) }

// start returns a recent read, unless a fresh one is wanted, or else begins one.
func (c *Cache) start(q query, version string, fresh bool) (read *pending, reused bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if recent, ok := c.answers.Get(q); ok && !fresh {
		return recent.(*pending), true
	}
	read = &pending{done: make(chan struct{})}
	switch {
	case q.discovery:
		c.answers.Add(q, read, discoveryLifetime)
	case !numerous(q.kind): // A job's own ConfigMap is asked for once, and may have been made just now.
		c.answers.Add(q, read, objectLifetime)
	}
	go c.finish(read, q, version)
	return read, false
}

func (c *Cache) finish(read *pending, q query, version string) {
	defer close(read.done)
	ctx, cancel := context.WithTimeout(context.Background(), sharedReadTimeout)
	defer cancel()
	read.answer = c.reader.read(ctx, q, version)
	switch {
	case failed(read.answer):
		c.onFailed(q.kind, read.err)
	case q.discovery:
		c.mu.Lock()
		defer c.mu.Unlock()
		c.served[q.kind] = read.answer
	}
}

func failed(a answer) bool { return a.err != nil && !errors.Is(a.err, errNotServed) }

func (c *Cache) lastServed(kind inventory.Kind) (answer, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	a, ok := c.served[kind]
	return a, ok
}

// Session is the inventory of one admission request, and is not safe for concurrent use.
type Session struct {
	asker
	cache    *Cache
	deadline time.Time
	answers  map[query]answer
	// reused lists the answers that were read for an earlier request.
	reused []query
	fresh  bool
}

// Session starts a request. Whatever the cluster has not answered by the deadline is unknown.
func (c *Cache) Session(deadline time.Time) *Session {
	s := &Session{cache: c, deadline: deadline, answers: make(map[query]answer)}
	s.asker = s.ask
	return s
}

// Refresh drops the answers that are older than the request and reports whether there were any.
// From then on the session asks the cluster itself. Call it, and judge again, before denying.
func (s *Session) Refresh() bool {
	for _, q := range s.reused {
		delete(s.answers, q)
	}
	stale := len(s.reused) > 0
	s.reused, s.fresh = nil, true
	return stale
}

func (s *Session) ask(ctx context.Context, q query, version string) answer {
	a, ok := s.answers[q]
	if ok {
		return a
	}
	a = s.await(ctx, q, version)
	if q.discovery && failed(a) {
		if last, ok := s.cache.lastServed(q.kind); ok {
			a = last
		}
	}
	s.answers[q] = a
	return a
}

func (s *Session) await(ctx context.Context, q query, version string) answer {
	left := time.Until(s.deadline)
	if left <= 0 {
		return answer{err: context.DeadlineExceeded}
	}
	read, reused := s.cache.start(q, version, s.fresh)
	if reused {
		s.reused = append(s.reused, q)
	}
	select {
	case <-read.done:
		return read.answer
	case <-time.After(left):
		return answer{err: context.DeadlineExceeded}
	case <-ctx.Done():
		return answer{err: ctx.Err()}
	}
}
