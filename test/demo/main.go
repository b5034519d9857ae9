//go:build dev

// Command demo starts a local API server with the webhook, submits the examples, and shows what was
// injected and what was denied.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/hpcpolicy/hpcpolicy/internal/engine"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

func main() {
	// The API server and etcd do not get the terminal's signals, so we must live to stop them.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGPIPE)
	err := run(ctx, os.Stdout)
	if stop(); err != nil {
		log.Fatal(err)
	}
}

type demo struct {
	*cluster.Cluster
	out io.Writer
}

func run(ctx context.Context, out io.Writer) (err error) {
	fmt.Fprintln(out, "Starting an API server and installing the chart. The first run fetches the programs.")
	c, err := cluster.Start(cluster.All...)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, c.Stop()) }()
	if _, err := c.InstallWebhook(""); err != nil {
		return err
	}
	if _, err := c.Kubectl("", "create", "-f", "test/demo/queues.yaml"); err != nil {
		return err
	}
	d := demo{c, out}
	systems, _ := filepath.Glob("examples/*/sound.yaml") // The pattern is valid.
	for _, sound := range systems {
		// An example with a policy folder is about that policy, which the chart does not hold.
		if _, err := os.Stat(filepath.Join(filepath.Dir(sound), "policy")); err == nil {
			continue
		}
		if err := errors.Join(d.submit(sound, true), d.submit(filepath.Join(filepath.Dir(sound), "broken.yaml"), false), ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

// submit applies a file as a user would, shows the result, and removes it again.
func (d demo) submit(file string, sound bool) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	written := manifest.Load(file, text).Objects
	if len(written) == 0 || written[0].Kind == "" {
		return nil // A Heat template is for the linter alone.
	}
	fmt.Fprintf(d.out, "\n$ kubectl apply -f %s\n", file)
	applied, err := d.Kubectl("", "apply", "-f", file)
	fmt.Fprint(d.out, applied.Stdout, applied.Stderr)
	switch {
	case sound && err != nil:
		return fmt.Errorf("%s should have been admitted", file)
	case !sound && !strings.Contains(applied.Stderr, "denied the request"):
		return fmt.Errorf("%s should have been denied", file)
	}
	for _, object := range written {
		if err := d.showInjected(object); err != nil {
			return err
		}
	}
	_, err = d.Kubectl("", "delete", "-f", file, "--ignore-not-found", "--wait=false")
	return err
}

// showInjected compares the stored object with a dry run in kube-system, which the webhook never sees.
func (d demo) showInjected(written *manifest.Object) error {
	got, err := d.Kubectl(string(written.JSON()), "get", "-f", "-", "--ignore-not-found", "-o", "json")
	found := manifest.Load("", []byte(got.Stdout)).Objects
	if err != nil || len(found) == 0 {
		return err
	}
	stored := found[0].Tree()
	injected := stored.Get("metadata", "annotations", engine.InjectedAnnotation).Str()
	if injected == "" {
		return nil
	}
	plain, _, err := written.Patched(manifest.Patch{manifest.Set(manifest.Root.Field("metadata", "namespace"), "kube-system")})
	if err != nil {
		return err
	}
	if got, err = d.Kubectl(string(plain.JSON()), "create", "-f", "-", "--dry-run=server", "-o", "json"); err != nil {
		return err
	}
	untouched, err := manifest.ParseJSON([]byte(got.Stdout))
	fmt.Fprintf(d.out, "Injected into %s: %s\n", written.Name, strings.ReplaceAll(injected, ",", ", "))
	d.showAdded(manifest.Root.Field("spec"), stored.Get("spec"), untouched.Get("spec"), stored.Get("metadata", "uid").Str())
	return err
}

// showAdded leaves out the labels that the API server makes from a batch Job's uid.
func (d demo) showAdded(path manifest.Path, now, before *manifest.Node, uid string) {
	switch {
	case now.Equal(before) || now.Str() == uid:
	case before.Is(manifest.Map):
		for _, member := range now.Members() {
			d.showAdded(path.Field(member.Key), member, before.Get(member.Key), uid)
		}
	case before.Is(manifest.List):
		for i, item := range now.Items() {
			d.showAdded(path.Index(i), item, before.Find(manifest.Root.Index(i)), uid)
		}
	default:
		fmt.Fprintf(d.out, "  + %s: %s\n", path, now.JSON())
	}
}
