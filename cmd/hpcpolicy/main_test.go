package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/hpcpolicy/hpcpolicy/internal/ruletest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"hpcpolicy": main, "kubectl-hpcpolicy": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("EXAMPLES", filepath.Join(ruletest.Root(), "examples"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "replace": replace, "mode": mode, "encode": encode},
	})
}

// status N COMMAND... runs the command, which must exit with that status.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, not %s", got, args[0])
	}
}

// replace FILE OLD NEW edits a file. NEW may hold \n.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	if !strings.Contains(text, args[1]) {
		ts.Fatalf("%s does not hold %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.ReplaceAll(text, args[1], strings.ReplaceAll(args[2], `\n`, "\n"))), 0o644))
}

// mode FILE MODE checks a file's type and permissions, written as ls does.
func mode(ts *testscript.TestScript, _ bool, args []string) {
	info, err := os.Lstat(ts.MkAbs(args[0]))
	ts.Check(err)
	if !strings.HasPrefix(info.Mode().String(), args[1]) {
		ts.Fatalf("%s has mode %s", args[0], info.Mode())
	}
}

// encode ENCODING FILE... saves files again, as an editor would.
func encode(ts *testscript.TestScript, _ bool, args []string) {
	chosen := map[string]encoding.Encoding{
		"latin1": charmap.ISO8859_1, "gbk": simplifiedchinese.GBK, "bom": unicode.UTF8BOM,
		"utf16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "bare-utf16": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	}[args[0]]
	for _, name := range args[1:] {
		text, err := chosen.NewEncoder().String(ts.ReadFile(name))
		ts.Check(err)
		ts.Check(os.WriteFile(ts.MkAbs(name), []byte(text), 0o644))
	}
}
