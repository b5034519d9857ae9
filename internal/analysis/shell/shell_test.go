package shell

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"pgregory.net/rapid"

	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

func read(command []string, args ...string) *Script {
	return Of(&workload.Container{Container: &corev1.Container{Command: command, Args: args}})
}

func bash(script string) *Script { return read([]string{"/bin/bash", "-c"}, script) }

// outline prints each command as its words, joined by "|", and then its marks.
func outline(script *Script) []string {
	var lines []string
	for _, command := range script.Commands {
		var words []string
		for _, word := range command.Words {
			words = append(words, word.Text)
		}
		line := strings.Join(words, "|")
		for i, set := range []bool{command.Background, command.Conditional, command.Substituted} {
			if set {
				line += []string{" &", " ?", " $"}[i]
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func TestCommandLines(t *testing.T) {
	for line, want := range map[string][]string{
		"mpirun,-np,2,app":                    {"mpirun|-np|2|app"},
		"sh,-ec,a; b":                         {"a", "b"},
		"bash,-euo,pipefail,-c,a":             {"a"},
		"bash,--login,-c,--,a":                {"a"},
		"bash,--rcfile,/etc/rc,-c,a":          {"a"},
		"bash,run.sh,-c,a":                    {"bash|run.sh|-c|a"},
		"sh,-c,a,b":                           {"a"},
		"sh,-c":                               {"sh|-c"},
		"tini,-g,--,/usr/bin/env,A=1,sh,-c,a": {"a"},
		"timeout,-k,5,60,nice,-n,3,a,b":       {"a|b"},
		"mpirun,-np,2,bash,-c,a 1":            {"mpirun|-np|2|bash|-c", "a|1"},
		"su,mpi,-m,-c,a 1":                    {"a|1"},
		"su,-c":                               {"su|-c"},
		"env":                                 nil,
		"sh,-c,a $$(b) $$HOME":                {"a|$(b)|$HOME", "b $"},
	} {
		assert.Equal(t, want, outline(read(strings.Split(line, ","))), line)
	}
}

func TestScripts(t *testing.T) {
	for text, want := range map[string][]string{
		"a 'b c' \"d e\" f\\ g # h":       {"a|b c|d e|f g"},
		"a \\\n  b":                       {"a|b"},
		`a "x\"y\n"`:                      {`a|x"y\n`},
		"cd /w && exec a | b":             {"cd|/w", "a", "b"},
		"a || b; c":                       {"a", "b ?", "c"},
		"[ -n x ] && a && b; c":           {"[|-n|x|]", "a ?", "b ?", "c"},
		"[[ -n x ]] && a":                 {"a ?"},
		"nohup a & b":                     {"a &", "b"},
		"(a; b) &":                        {"a &", "b &"},
		"if a; then b; fi; f() { c; }; d": {"a ?", "b ?", "c ?", "d"},
		"N=`a`; b $(c)":                   {"a $", "b|$(c)", "c $"},
		`sh -c "sh -c 'a b'" &`:           {"a|b &"},
		"cat <<EOF\nsshd\nEOF":            {"cat"},
	} {
		assert.Equal(t, want, outline(bash(text)), text)
	}
}

func TestProgram(t *testing.T) {
	for text, want := range map[string]string{
		"/usr/sbin/sshd": "sshd", "${MPI_HOME}/bin/mpirun": "mpirun", "$RUN": "", "$(cat /etc/program)": "", "${RUN:-/bin/a}": "",
	} {
		assert.Equal(t, want, bash(text).Commands[0].Program(), text)
	}
}

func TestKnownWords(t *testing.T) {
	for text, known := range map[string]bool{
		`a 4`: true, `a "4"`: true, `a '$N'`: true, `a $N`: false, `a "x${N}"`: false, `a $((1+1))`: false, `a $(N)`: false, `a '$(N)'`: false,
	} {
		assert.Equal(t, known, bash(text).Commands[0].Args()[0].Known, text)
	}
	for arg, known := range map[string]bool{"$N": true, "$(N)": false, "$$(N)": true, "$(a b)": true, "$($(N))": false} {
		assert.Equal(t, known, read([]string{"a", arg}).Commands[0].Args()[0].Known, arg)
	}
}

func TestWordsKnowTheirField(t *testing.T) {
	words := read([]string{"mpirun", "-np"}, "2").Commands[0].Words
	assert.Equal(t, "command[1]", words[1].Path.String())
	assert.Equal(t, "args[0]", words[2].Path.String())
	assert.Equal(t, "args[0]", bash("a b").Commands[0].Words[1].Path.String())
}

func TestAssignments(t *testing.T) {
	var got []string
	for _, a := range bash(`A=1; export B="$A" C; D=4 run; env E=5 run; A+=x; for F in 6; do :; done`).Assignments {
		got = append(got, fmt.Sprint(a.Name, "=", a.Value.Text, " ", a.Value.Known))
	}
	assert.Equal(t, []string{"A=1 true", "B=$A false", "D=4 true", "E=5 true", "A=x false", "F=6 false"}, got)
}

func TestReferences(t *testing.T) {
	fallbacks := make(map[string]bool)
	for _, reference := range bash(`run $A ${B:-1} ${C:?} ${D:=1} $(E) $((2 * (F + 1))) '$G' # $H`).References {
		fallbacks[reference.Name] = reference.HasFallback
	}
	assert.Equal(t, map[string]bool{"A": false, "B": true, "C": false, "D": true, "E": false, "F": false}, fallbacks)
}

func TestWordsCoverRedirectionsAndSkipComments(t *testing.T) {
	var texts []string
	for word := range bash("A=1 b <in >out # hidden").Words {
		texts = append(texts, word.Text)
	}
	assert.ElementsMatch(t, []string{"1", "b", "in", "out"}, texts)
}

func TestArgsAloneLeaveTheProgramToTheImage(t *testing.T) {
	script := read(nil, "-c", "a")
	assert.True(t, script.Entrypoint)
	assert.True(t, script.Runs("a"))
	assert.Empty(t, read(nil).Commands)
}

func TestUnreadable(t *testing.T) {
	for _, text := range []string{"if a", "a 'b", strings.Repeat("(", 100_000), strings.Repeat("a;", maxScript)} {
		assert.True(t, bash(text).Unreadable, text[:4])
	}
	assert.True(t, bash(nested(maxNesting+1)).Unreadable)
	assert.False(t, bash(nested(2)).Unreadable)
}

func nested(depth int) string {
	text := "a"
	for range depth {
		text = "sh -c " + quote(text)
	}
	return text
}

func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func TestOpaque(t *testing.T) {
	for text, want := range map[string]bool{
		"ulimit -s unlimited; sleep 5": false, "/usr/bin/python3 a.py": false, "su mpi -c 'sleep 1'": false,
		"./run": true, "/opt/app/start": true, "bash run": true, "start.sh": true, ". /etc/profile": true, "$RUN": true, "supervisord -n": true,
	} {
		assert.Equal(t, want, bash(text).Opaque(), text)
	}
}

func TestIdles(t *testing.T) {
	for text, want := range map[string]bool{
		"setup && sleep infinity": true, "tail -f /dev/null": true, "while true; do sleep 30; done": true, "while :; do a; sleep 1; done": true,
		"sleep 5": false, "sleep infinity &": false, "run || sleep infinity": false, "tail --pid=1 -f log": false,
		"while true; do a && break; sleep 1; done": false, "until a; do sleep 1; done": false, "if a; then while true; do sleep 1; done; fi": false,
	} {
		assert.Equal(t, want, bash(text).Idles(), text)
	}
}

func TestQuotedWordsSurviveAnyNesting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringMatching(`[a-c '"\\;&#(){}*]{0,6}`), 0, 4).Draw(t, "words")
		text := "run"
		for _, word := range words {
			text += " " + quote(word)
		}
		for range rapid.IntRange(0, 3).Draw(t, "depth") {
			text = "sh -c " + quote(text)
		}
		require.Equal(t, []string{strings.Join(append([]string{"run"}, words...), "|")}, outline(bash(text)))
	})
}

func TestAnyTextGivesWholeCommands(t *testing.T) {
	tokens := []string{"sh", "-c", "su", "env", "timeout", "a=", "$", "$(", "${", "$((", ")", "}", "`", "'", `"`, "\\", "\n", " ", " ", ";", "&&", "<<", "for", "while", "do", "done", "x"}
	rapid.Check(t, func(t *rapid.T) {
		script := bash(strings.Join(rapid.SliceOf(rapid.SampledFrom(tokens)).Draw(t, "tokens"), ""))
		for _, command := range script.Commands {
			require.NotEmpty(t, command.Words)
		}
	})
}
