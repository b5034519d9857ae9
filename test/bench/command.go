//go:build dev

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

// command is a program to time. It may exit with status 1, as a linter with findings does.
type command struct {
	args []string
	// stdin names a file to pipe in.
	stdin string
	// prepare runs before each run, off the clock.
	prepare func()
}

func (b *bench) hpcpolicy(args ...string) command {
	return command{args: append([]string{b.binary}, args...)}
}

// race runs the commands in turn, so that a busy moment hits all alike, and returns their medians.
func (b *bench) race(runs int, commands ...command) []time.Duration {
	walls, medians := make([][]time.Duration, len(commands)), make([]time.Duration, len(commands))
	for range runs {
		for i, c := range commands {
			walls[i] = append(walls[i], b.once(c))
			medians[i] = median(walls[i])
		}
	}
	return medians
}

func (b *bench) once(c command) time.Duration {
	if c.prepare != nil {
		c.prepare()
	}
	process := exec.Command(c.args[0], c.args[1:]...)
	var stderr bytes.Buffer
	process.Dir, process.Stderr = b.dir, &stderr
	if c.stdin != "" {
		process.Stdin = bytes.NewReader(must(os.ReadFile(c.stdin)))
	}
	start := time.Now()
	err := process.Run()
	wall := time.Since(start)
	if err != nil && (process.ProcessState == nil || process.ProcessState.ExitCode() != 1 || bytes.HasPrefix(stderr.Bytes(), []byte("Error"))) {
		panic(fmt.Errorf("%v: %w: %s", c.args, err, &stderr))
	}
	return wall
}

// peakMiB asks a new copy of this program: Linux starts a child's peak at its parent's size, and ours is large.
func (b *bench) peakMiB(c command) string {
	process := exec.Command(must(os.Executable()), append([]string{"-peak", "--"}, c.args...)...)
	process.Dir = b.dir
	return string(must(process.Output()))
}

func printPeak(args []string) {
	process := exec.Command(args[0], args[1:]...)
	check(process.Start())
	_ = process.Wait() // A linter with findings fails.
	usage, _ := process.ProcessState.SysUsage().(*syscall.Rusage)
	if runtime.GOOS == "darwin" {
		usage.Maxrss >>= 10
	}
	fmt.Print(usage.Maxrss>>10, " MiB")
}
