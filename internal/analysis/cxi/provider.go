package cxi

import (
	"slices"
	"strings"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/analysis/shell"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// Use is what a list of libfabric providers says of cxi. The later values ask more of a container.
type Use uint8

// The uses.
const (
	Unknown Use = iota
	Excluded
	// Optional: cxi is listed with others, and libfabric falls back on them in silence.
	Optional
	Required
)

// Choice is a variable or an option that picks libfabric's providers.
type Choice struct {
	Use         Use
	Name, Value string
	Path        manifest.Path
	// Doubtful means that the manifest does not show the setting to be in force, as when a script sets it.
	Doubtful bool
}

func (c Choice) String() string { return c.Name + "=" + c.Value }

// Certain reports whether nothing but a CXI device will do.
func (c Choice) Certain() bool { return c.Use == Required && !c.Doubtful }

const (
	providerVariable = "FI_PROVIDER"
	linksVariable    = "FI_LNX_PROV_LINKS"
	mcaPrefix        = "OMPI_MCA_"
)

var providerVariables = []string{
	providerVariable, mcaPrefix + "opal_common_ofi_provider_include", mcaPrefix + "mtl_ofi_provider_include", "I_MPI_OFI_PROVIDER",
}

// useOf reads a filter such as "cxi;ofi_rxm,tcp" or "^cxi". The lnx provider stands for those that it links.
func useOf(filter, links string) Use {
	filter, negated := strings.CutPrefix(strings.ToLower(strings.TrimSpace(filter)), "^")
	var with, without, hidden int
	for entry := range strings.SplitSeq(filter, ",") {
		switch layers := tokens(entry); {
		case slices.Contains(layers, "cxi"):
			with++
		case slices.Contains(layers, "lnx") && !negated && slices.Contains(tokens(strings.ToLower(links)), "cxi"):
			with++
		case slices.Contains(layers, "lnx"):
			hidden++
		case slices.ContainsFunc(layers, func(layer string) bool { return !strings.HasPrefix(layer, "ofi_") }):
			without++
		}
	}
	switch {
	case negated && with > 0, !negated && with+hidden == 0 && without > 0:
		return Excluded
	case negated || with == 0:
		return Unknown
	case without+hidden > 0:
		return Optional
	}
	return Required
}

func tokens(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(",;+:| ", r) })
}

// source gives a variable's value, which is not Known if it is unset or computed.
type source func(name string) (value shell.Word, doubtful bool)

// choose returns the strongest choice that a source makes.
func choose(from source) Choice {
	var best Choice
	for _, name := range providerVariables {
		value, doubtful := from(name)
		if !value.Known {
			continue
		}
		links, linksDoubtful := from(linksVariable)
		use := useOf(value.Text, links.Text)
		best = stronger(best, Choice{use, name, value.Text, value.Path, doubtful || linksDoubtful && use != useOf(value.Text, "")})
	}
	return best
}

func stronger(a, b Choice) Choice {
	if b.Use > a.Use || b.Use == a.Use && a.Doubtful && !b.Doubtful {
		return b
	}
	return a
}

// environment is what a container's env and script set.
func environment(c *workload.Container) source {
	script := shell.Of(c)
	return func(name string) (value shell.Word, doubtful bool) {
		if variable, path := c.Variable(name); variable != nil && variable.ValueFrom == nil && !strings.Contains(variable.Value, "$(") {
			value = shell.Word{Text: variable.Value, Known: true, Path: path.Field("value")}
		}
		for _, assignment := range script.Assignments {
			if assignment.Name == name && assignment.Value.Text != value.Text {
				value, doubtful = assignment.Value, true
			}
		}
		if value.Known && slices.ContainsFunc(script.Find("unset"), func(unset *shell.Command) bool {
			return slices.ContainsFunc(unset.Args(), func(arg shell.Word) bool { return arg.Text == name })
		}) {
			return shell.Word{}, false
		}
		return value, doubtful
	}
}

// handedOver is what one mpirun gives to its ranks.
func handedOver(run *analysis.MPIRun, launcher source) source {
	return func(name string) (shell.Word, bool) {
		for _, export := range slices.Backward(run.Exports) {
			if export.Name == name {
				return export.Value, run.Conditional
			}
		}
		parameter, isMCA := strings.CutPrefix(name, mcaPrefix)
		for _, mca := range slices.Backward(run.MCA) {
			if isMCA && mca.Name == parameter {
				return mca.Value, run.Conditional
			}
		}
		// Open MPI passes on its own parameters and what -x names; Hydra, by default, everything.
		value, doubtful := launcher(name)
		return value, doubtful || run.Conditional || !isMCA && !slices.Contains(run.Forwards, name)
	}
}

// buriedChoice finds "-x FI_PROVIDER=cxi" in text that is on its way to an mpirun that we cannot see.
func buriedChoice(script *shell.Script) Choice {
	var best Choice
	var previous string
	for word := range script.Words {
		if strings.Contains(word.Text, providerVariable+"=") {
			for field := range strings.FieldsSeq(word.Text) {
				field = strings.Trim(field, `"'\;`)
				if value, ok := strings.CutPrefix(field, providerVariable+"="); ok && (previous == "-x" || previous == "-genv") && !strings.ContainsAny(value, "$`") {
					value = strings.Trim(value, `"'\`)
					best = stronger(best, Choice{useOf(value, ""), providerVariable, value, word.Path, true})
				}
				previous = field
			}
		}
		previous = word.Text
	}
	return best
}
