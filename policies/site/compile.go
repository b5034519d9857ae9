package site

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/hpcpolicy/hpcpolicy/internal/suggest"
)

// capabilities leave out every built-in whose result depends on more than its arguments. That takes
// in the network, the clock and the JSON Schema functions, which follow references to files.
var capabilities = sync.OnceValue(func() *ast.Capabilities {
	c := ast.CapabilitiesForThisVersion()
	c.Builtins = slices.DeleteFunc(c.Builtins, func(builtin *ast.Builtin) bool { return builtin.Nondeterministic })
	c.AllowNet = []string{} // Nil would allow every host.
	return c
})

func newCompiler(extra ...*ast.Builtin) *ast.Compiler {
	allowed := *capabilities()
	allowed.Builtins = slices.Concat(allowed.Builtins, []*ast.Builtin{workloadFunction, parseConfigFunction}, extra)
	return ast.NewCompiler().WithCapabilities(&allowed)
}

// withView adds data.hpcpolicy.workload. It is a rule and not stored data, so it costs nothing
// until a policy reads it, and it follows `with input as` in a test.
func withView(modules map[string]*ast.Module) map[string]*ast.Module {
	modules = maps.Clone(modules)
	modules["<hpcpolicy>"] = ast.MustParseModule("package hpcpolicy\nworkload := " + workloadFunction.Name + "(input)")
	return modules
}

func compile(modules map[string]*ast.Module) (*ast.Compiler, error) {
	compiler := newCompiler()
	if compiler.Compile(withView(modules)); compiler.Failed() {
		return nil, explain(compiler.Errors)
	}
	return compiler, checkDocuments(compiler)
}

// checkDocuments refuses a misspelt part of data.hpcpolicy. It would be undefined, and so pass every job.
func checkDocuments(compiler *ast.Compiler) error {
	ours := ast.MustParseRef("data.hpcpolicy")
	var failures []error
	for _, name := range slices.Sorted(maps.Keys(compiler.Modules)) {
		ast.WalkTerms(compiler.Modules[name], func(term *ast.Term) bool {
			ref, _ := term.Value.(ast.Ref)
			for depth := len(ours); ref.HasPrefix(ours) && depth < len(ref); depth++ {
				key, isName := ref[depth].Value.(ast.String)
				parent := ref[:depth].String()
				if known := documentKeys[parent]; isName && known != nil && !slices.Contains(known, string(key)) {
					hint := cmp.Or(suggest.Hint(string(key), known), "; it holds "+strings.Join(known, ", "))
					failures = append(failures, errorAt(term.Location, "%s has no %s%s", parent, key, hint))
				}
			}
			return false
		})
	}
	return errors.Join(failures...)
}

var documentKeys = map[string][]string{
	"data.hpcpolicy":                  {"workload", "params", "request"},
	"data.hpcpolicy.request":          {"operation", "user", "groups", "dry_run"},
	"data.hpcpolicy.workload":         {"kind", "name", "namespace", "queue", "queues", "pods", "devices", "requests", "roles", "containers", "volumes"},
	"data.hpcpolicy.workload.devices": {"npu", "gpu", "cxi"},
}

// parse reads Rego v1, or else the older syntax that many conftest policies are written in.
func parse(name, text string) (*ast.Module, error) {
	module, err := ast.ParseModuleWithOpts(name, text, ast.ParserOptions{RegoVersion: ast.RegoV1, ProcessAnnotation: true})
	if err != nil {
		var olderErr error
		if module, olderErr = ast.ParseModuleWithOpts(name, text, ast.ParserOptions{RegoVersion: ast.RegoV0, ProcessAnnotation: true}); olderErr != nil {
			return nil, explain(err)
		}
	}
	if module == nil {
		return nil, fmt.Errorf("%s:1:1: the file has no package", name)
	}
	if textOf(module.Package.Path[1]) == "hpcpolicy" {
		return nil, errorAt(module.Package.Location, "package hpcpolicy is reserved")
	}
	return module, nil
}

// explain gives each of OPA's errors one line, led by its file, line and column.
func explain(err error) error {
	all, ok := errors.AsType[ast.Errors](err)
	if one, isOne := errors.AsType[*ast.Error](err); !ok && isOne {
		all = ast.Errors{one}
	} else if !ok {
		return err
	}
	var explained []error
	for _, e := range all {
		message := e.Message
		if name, undefined := strings.CutPrefix(message, "undefined function "); undefined {
			if builtin := ast.BuiltinMap[name]; builtin != nil && builtin.Nondeterministic || name == parseConfigFileFunction.Name {
				message = name + " is not allowed: a policy may not use the network, files, the clock or random numbers"
			}
		} else if e.Code == ast.TypeErr && e.Details != nil {
			message += " (" + strings.Join(strings.Fields(strings.Join(e.Details.Lines(), "; ")), " ") + ")"
		}
		explained = append(explained, errorAt(e.Location, "%s", message))
	}
	return errors.Join(explained...)
}

func errorAt(at *ast.Location, format string, args ...any) error {
	if at == nil {
		return fmt.Errorf(format, args...)
	}
	return fmt.Errorf("%s:%d:%d: %s", at.File, max(at.Row, 1), max(at.Col, 1), fmt.Sprintf(format, args...))
}
