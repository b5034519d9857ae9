package analysis

import (
	"flag"
	"io"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
	vcbatch "volcano.sh/apis/pkg/apis/batch/v1alpha1"

	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

func TestPluginArgsAgreeWithTheFlagPackage(t *testing.T) {
	words := []string{
		"--master=a", "-master=b", "--master", "---master=c", "--master d", "master=e", "f", "", "-", "--", "--other=1",
		"--port=1", "--port=high", "--port", "2", "--wait-master-enabled", "--wait-master-enabled=0", "--wait-master-enabled=yes",
	}
	rapid.Check(t, func(t *rapid.T) {
		args := rapid.SliceOfN(rapid.SampledFrom(words), 0, 5).Draw(t, "args")
		flags := flag.NewFlagSet("pytorch", flag.ContinueOnError)
		flags.SetOutput(io.Discard)
		master := flags.String("master", "master", "")
		flags.Int("port", 0, "")
		flags.Bool("wait-master-enabled", false, "")
		err := flags.Parse(args)

		parsed := PluginArgsOf(&workload.Volcano{JobSpec: vcbatch.JobSpec{Plugins: map[string][]string{"pytorch": args}}}, "pytorch")
		require.Equal(t, *master, parsed.Flag("master").Value)
		if err != nil || flags.NArg() > 0 {
			require.Less(t, parsed.Read, len(args))
		} else if parsed.Read < len(args) {
			require.Equal(t, []string{"--"}, args[parsed.Read:])
		}
	})
}
