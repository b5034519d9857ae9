package webhook

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/hpcpolicy/hpcpolicy/internal/engine"
)

// pollInterval is how often the sources are looked at. Polling sees what file events miss: the
// kubelet updates a mounted ConfigMap by swapping a link above the files.
const pollInterval = 500 * time.Millisecond

// Loader builds an engine from files. It also returns the files and folders that it reads, as far as
// it knows them, even when it fails.
type Loader func() (e *engine.Engine, sources []string, err error)

// reloader keeps the handler's engine in step with its sources.
type reloader struct {
	*handler
	load    Loader
	sources []string
	// loaded is the state of the sources before the last load, and seen their state at the last poll.
	loaded, seen string
}

func (r *reloader) start() error {
	e, sources, err := r.load()
	if err != nil {
		return err
	}
	r.engine.Store(e)
	r.sources, r.loaded = sources, fingerprint(sources)
	r.metrics.configValid.Set(1)
	for _, result := range []string{"success", "failure"} {
		r.metrics.reloads.WithLabelValues(result)
	}
	return nil
}

func (r *reloader) watch(ctx context.Context, now <-chan os.Signal) {
	for ticks := time.Tick(pollInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-now:
			r.reload(fingerprint(r.sources))
		case <-ticks:
			r.poll()
		}
	}
}

// poll waits for a change to settle: a file caught half written may be valid, and mean something else.
func (r *reloader) poll() {
	state := fingerprint(r.sources)
	if state != r.loaded && state == r.seen {
		r.reload(state)
	}
	r.seen = state
}

func (r *reloader) reload(state string) {
	e, sources, err := r.load()
	r.sources, r.loaded = sources, state
	if err != nil {
		r.log.Error("the config was refused; the last good one stays in use", "error", err)
		r.metrics.configValid.Set(0)
		r.metrics.reloads.WithLabelValues("failure").Inc()
		return
	}
	r.engine.Store(e)
	if r.cluster != nil {
		r.cluster.Forget()
	}
	r.log.Info("reloaded the config", "mode", string(e.Config().Webhook.Mode), "rules", len(e.Rules()))
	r.metrics.configValid.Set(1)
	r.metrics.reloads.WithLabelValues("success").Inc()
}

// fingerprint changes when a file at or under one of the paths does.
func fingerprint(paths []string) string {
	var state strings.Builder
	add := func(path string) {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			fmt.Fprintln(&state, path, info.Size(), info.ModTime().UnixNano())
		}
	}
	for _, root := range paths {
		add(root)
		// What cannot be read is left out here, and reported by the loader.
		_ = doublestar.GlobWalk(os.DirFS(root), "**", func(path string, _ fs.DirEntry) error {
			add(filepath.Join(root, path))
			return nil
		})
	}
	return state.String()
}
