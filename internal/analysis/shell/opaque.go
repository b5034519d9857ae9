package shell

import (
	"path"
	"slices"
	"strings"
)

// Opaque reports whether the container may run commands that the manifest does not show: the
// image's entrypoint, a script file, a supervisor's services or a computed program.
func (s *Script) Opaque() bool {
	return s.Entrypoint || s.Unreadable || slices.ContainsFunc(s.Commands, func(c Command) bool { return c.opaque() })
}

func (c *Command) opaque() bool {
	switch program := c.Program(); program {
	case "", ".", "source", "eval", "su", "runuser", "xargs", "make", "supervisord", "supervisorctl", "runsvdir", "s6-svscan", "systemd", "init", "my_init":
		return true
	default:
		if IsShell(program) || strings.HasSuffix(program, ".sh") || strings.HasSuffix(program, ".bash") || strings.Contains(program, "entrypoint") {
			return true
		}
	}
	// A program outside the system's folders is the image's own, and may well be a script.
	return !slices.Contains([]string{".", "/bin", "/sbin", "/usr/bin", "/usr/sbin"}, path.Dir(c.Words[0].Text)) || strings.HasPrefix(c.Words[0].Text, "./")
}

// IsShell reports whether a program is one of the shells whose scripts are read.
func IsShell(program string) bool {
	switch program {
	case "sh", "bash", "dash", "ash", "zsh", "ksh":
		return true
	}
	return false
}

// Idles reports whether the container is sure to run for ever with no work of its own, as after
// "sleep infinity", "tail -f /dev/null" or "while true; do sleep 60; done".
func (s *Script) Idles() bool {
	return slices.ContainsFunc(s.Commands, func(c Command) bool {
		if c.Background || c.Substituted {
			return false
		}
		has := func(texts ...string) bool {
			return slices.ContainsFunc(c.Args(), func(arg Word) bool { return slices.Contains(texts, arg.Text) })
		}
		switch c.Program() {
		case "sleep":
			return c.Endless || !c.Conditional && has("infinity", "inf")
		case "tail":
			return !c.Conditional && has("-f", "-F") && !slices.ContainsFunc(c.Args(), func(arg Word) bool { return strings.HasPrefix(arg.Text, "--pid") })
		}
		return false
	})
}
