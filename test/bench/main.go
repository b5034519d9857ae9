//go:build dev

// Command bench times hpcpolicy beside its peers, on jobs that it generates, and prints Markdown tables.
//
// usage: go run -tags dev ./test/bench [flags] [lint] [features] [growth] [serve] [cluster]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/hpcpolicy/hpcpolicy/test/cluster"
)

// bench is what the parts share. Everything that they make goes in dir.
type bench struct {
	dir, binary string
	// policy is the Rego that the peers run.
	policy  string
	runs    int
	loadFor time.Duration
	seed    uint64
}

func main() {
	var b bench
	flag.StringVar(&b.dir, "dir", "", "keep the generated files in this `folder`")
	flag.StringVar(&b.policy, "policy", "test/bench/peer.rego", "the Rego `file` for conftest and OPA")
	flag.IntVar(&b.runs, "runs", 5, "how often to run each large command; small ones run ten times as often")
	flag.DurationVar(&b.loadFor, "load", 3*time.Second, "how long each round of load lasts")
	flag.Uint64Var(&b.seed, "seed", 1, "the seed of the generated jobs")
	peak := flag.Bool("peak", false, "only run the arguments as a command, and print its peak memory")
	if flag.Parse(); *peak {
		printPeak(flag.Args())
	} else if err := b.run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) run(chosen []string) (err error) {
	// A benchmark has nothing to do about an error but stop, once its servers have.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	if b.dir == "" {
		b.dir = must(os.MkdirTemp("", "hpcpolicy-bench-"))
		defer os.RemoveAll(b.dir)
	}
	b.dir, b.policy = must(filepath.Abs(b.dir)), must(filepath.Abs(b.policy))
	b.binary = filepath.Join(b.dir, "hpcpolicy")
	must(cluster.Run(exec.Command("go", "build", "-o", b.binary, "./cmd/hpcpolicy")))
	fmt.Printf("%s/%s, %d cores, %s\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	for _, part := range []struct {
		name string
		run  func()
	}{{"lint", b.lintBesidePeers}, {"serve", b.serveBesideOPA}, {"features", b.features}, {"growth", b.growth}, {"cluster", b.inCluster}} {
		if len(chosen) == 0 || slices.Contains(chosen, part.name) {
			part.run()
		}
	}
	return nil
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// write puts a file under the scratch folder, and returns its path.
func (b *bench) write(name, text string) string {
	path := filepath.Join(b.dir, name)
	check(os.MkdirAll(filepath.Dir(path), 0o755))
	check(os.WriteFile(path, []byte(text), 0o644))
	return path
}

// writeEach puts each text in a file of its own, and returns their folder.
func (b *bench) writeEach(folder string, texts []string) string {
	for i, text := range texts {
		b.write(filepath.Join(folder, fmt.Sprintf("team-%02d", i%20), fmt.Sprintf("job-%05d.yaml", i)), text)
	}
	return filepath.Join(b.dir, folder)
}

func heading(columns ...string) {
	fmt.Println()
	row(columns...)
	fmt.Println(strings.Repeat("|---", len(columns)) + "|")
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func millis(d time.Duration) string {
	if d < 20*time.Millisecond {
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%d ms", d.Milliseconds())
}

func ratio[T time.Duration | float64](a, b T) string {
	return fmt.Sprintf("%.1fx", float64(a)/float64(b))
}

func median[T time.Duration | float64](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
