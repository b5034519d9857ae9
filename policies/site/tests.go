package site

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/tester"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
)

// One test may judge many objects.
const objectsPerTest = 10

// Test runs the Rego tests in some folders, or those whose names match the pattern, with the limits
// that policies have and the config's site.params. The results are in the order of their files.
func Test(ctx context.Context, cfg *config.Config, paths []string, pattern string) ([]*tester.Result, error) {
	// What lint would refuse must not pass here, though the tests' compiler allows more.
	policies, err := read(paths, false, true)
	if err == nil {
		_, err = newPolicy(&cfg.Site, policies)
	}
	if err != nil {
		return nil, err
	}
	loaded, err := read(paths, true, false)
	if err != nil {
		return nil, err
	}
	loaded.data.Insert(stringTerm("hpcpolicy"), ast.ObjectTerm(field("params", siteParams(&cfg.Site).elsewhere)))
	finished, err := tester.NewRunner().
		SetCompiler(newCompiler(parseConfigFileFunction).WithEnablePrintStatements(true)).
		SetModules(withView(loaded.modules)).SetStore(inmem.NewFromASTObject(loaded.data)).
		AddCustomBuiltins([]*tester.Builtin{
			function(parseConfig).inTests(parseConfigFunction),
			function(parseConfigFile).inTests(parseConfigFileFunction),
			function(func(_ topdown.BuiltinContext, arguments []*ast.Term) (*ast.Term, error) {
				return viewOfValue(arguments[0], &cfg.Settings)
			}).inTests(workloadFunction),
		}).
		RaiseBuiltinErrors(cfg.Site.StrictBuiltins).CapturePrintOutput(true).
		SetTimeout(objectsPerTest*timeoutOf(&cfg.Site)).Filter(pattern).RunTests(ctx, nil)
	if err != nil {
		return nil, explain(err)
	}
	var results []*tester.Result
	for result := range finished {
		result.Error = firstError(result.Error)
		results = append(results, result)
	}
	slices.SortFunc(results, func(a, b *tester.Result) int { return a.Location.Compare(b.Location) })
	return results, nil
}

func (f function) inTests(declaration *ast.Builtin) *tester.Builtin {
	return &tester.Builtin{Decl: declaration, Func: rego.FunctionDyn(&rego.Function{Name: declaration.Name, Decl: declaration.Decl}, rego.BuiltinDyn(f))}
}

// firstError shortens the runner's report of several errors, which prints their structs, pointers and all.
func firstError(err error) error {
	if err == nil {
		return nil
	}
	if structs, several := strings.CutPrefix(err.Error(), "[{"); several {
		first, _, _ := strings.Cut(structs, "  0x")
		return errors.New(first)
	}
	return err
}
