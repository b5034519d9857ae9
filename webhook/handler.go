// Package webhook serves the engine's decisions to a Kubernetes API server.
package webhook

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/inventory/live"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

const (
	// maxBodyBytes holds the old and new forms of the largest object that an API server accepts.
	maxBodyBytes = 7 << 20
	// maxPooledBytes keeps one large request from holding its memory for ever.
	maxPooledBytes = 256 << 10
	// maxTimeout holds unless the API server says that it will give up sooner.
	maxTimeout = 5 * time.Second
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// hook is one of the two webhooks.
type hook struct {
	name   string
	decide func(*admission)
}

var hooks = []hook{{"mutate", (*admission).mutate}, {"validate", (*admission).validate}}

// handler stands in for controller-runtime's, which parses each review three times and turns a panic
// into a denial whatever the failure policy.
type handler struct {
	engine atomic.Pointer[engine.Engine]
	// cluster is nil if there is none to ask.
	cluster  *live.Cache
	log      *slog.Logger
	metrics  *metrics
	draining atomic.Bool
}

// routes serves each hook in the config's mode, and below that in each mode by name. The webhook
// configurations choose the path by the namespace's label, so the mode costs no look-up.
func (h *handler) routes() *http.ServeMux {
	mux := http.NewServeMux()
	for _, hook := range hooks {
		mux.HandleFunc("POST /"+hook.name, h.serve(hook, ""))
		for _, mode := range config.Enforce.Values() {
			mux.HandleFunc("POST /"+hook.name+"/"+mode, h.serve(hook, config.Mode(mode)))
		}
	}
	return mux
}

func (h *handler) serve(hook hook, mode config.Mode) http.HandlerFunc {
	latency := h.metrics.latency.WithLabelValues(hook.name)
	return func(w http.ResponseWriter, r *http.Request) {
		start, timeout := time.Now(), timeoutOf(r)
		buffer := buffers.Get().(*bytes.Buffer)
		defer release(buffer)
		if h.draining.Load() {
			// The API server keeps its connections, and would use this one until it broke.
			w.Header().Set("Connection", "close")
		}
		req, err := read(w, r, buffer, start.Add(timeout))
		if err != nil {
			h.refuse(w, err)
			return
		}
		// Not the request's context, which ends as soon as the server starts to shut down.
		ctx, cancel := context.WithDeadline(context.Background(), start.Add(timeout*4/5))
		defer cancel()
		e := h.engine.Load()
		a := &admission{
			handler: h, ctx: ctx, engine: e, hook: hook, mode: cmp.Or(mode, e.Config().Webhook.Mode),
			request: req, response: response{UID: req.UID, Allowed: true},
		}
		if h.cluster != nil {
			a.session = h.cluster.Session(start.Add(timeout / 2))
		}
		a.run()
		buffer.Reset()
		if err := json.MarshalWrite(buffer, &review{APIVersion: reviewVersion, Kind: reviewKind, Response: &a.response}, manifest.Lenient); err != nil {
			http.Error(w, "the answer could not be encoded", http.StatusInternalServerError)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(buffer.Bytes()) // If the API server has gone, its failure policy decides.
		latency.Observe(time.Since(start).Seconds())
	}
}

func timeoutOf(r *http.Request) time.Duration {
	if r.URL.RawQuery != "" {
		if timeout, err := time.ParseDuration(r.URL.Query().Get("timeout")); err == nil && timeout > 0 {
			return min(timeout, maxTimeout)
		}
	}
	return maxTimeout
}

func release(buffer *bytes.Buffer) {
	if buffer.Cap() <= maxPooledBytes {
		buffer.Reset()
		buffers.Put(buffer)
	}
}

func read(w http.ResponseWriter, r *http.Request, buffer *bytes.Buffer, deadline time.Time) (*request, error) {
	if r.ContentLength > maxBodyBytes {
		return nil, &http.MaxBytesError{Limit: maxBodyBytes}
	}
	_ = http.NewResponseController(w).SetReadDeadline(deadline) // Only a test's recorder has none.
	if _, err := buffer.ReadFrom(http.MaxBytesReader(w, r.Body, maxBodyBytes)); err != nil {
		return nil, err
	}
	return decodeRequest(buffer.Bytes())
}

// refuse answers with an HTTP error rather than a denial, which leaves the outcome to the failure policy.
func (h *handler) refuse(w http.ResponseWriter, err error) {
	status, reason, message := http.StatusBadRequest, "incomplete", "the body ended early"
	switch _, oversized := errors.AsType[*http.MaxBytesError](err); {
	case oversized:
		status, reason, message = http.StatusRequestEntityTooLarge, "oversized", fmt.Sprintf("the body is larger than %d MiB", maxBodyBytes>>20)
	case errors.Is(err, os.ErrDeadlineExceeded):
		status, message = http.StatusRequestTimeout, "the body did not arrive in time"
	case errors.Is(err, errNotAReview):
		reason, message = "malformed", err.Error()
	}
	h.metrics.badRequests.WithLabelValues(reason).Inc()
	w.Header().Set("Connection", "close")
	http.Error(w, message, status)
}
