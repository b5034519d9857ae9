package site

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/hpcpolicy/hpcpolicy/internal/analysis"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
	"github.com/hpcpolicy/hpcpolicy/internal/settings"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// The functions that are added to Rego's. The last two are conftest's, and the last is for tests only.
var (
	workloadFunction        = &ast.Builtin{Name: "hpcpolicy_workload", Decl: types.NewFunction(types.Args(types.A), types.A)}
	parseConfigFunction     = &ast.Builtin{Name: "parse_config", Decl: types.NewFunction(types.Args(types.S, types.S), types.A)}
	parseConfigFileFunction = &ast.Builtin{Name: "parse_config_file", Decl: types.NewFunction(types.Args(types.S), types.A)}
)

// function is the body of one of them. A nil result is undefined.
type function func(call topdown.BuiltinContext, arguments []*ast.Term) (*ast.Term, error)

func (f function) as(declaration *ast.Builtin) *topdown.Builtin {
	return &topdown.Builtin{Decl: declaration, Func: func(call topdown.BuiltinContext, arguments []*ast.Term, yield func(*ast.Term) error) error {
		result, err := f(call, arguments)
		if err != nil {
			return &topdown.Error{Code: topdown.BuiltinErr, Message: declaration.Name + ": " + err.Error(), Location: call.Location}
		}
		if result == nil {
			return nil
		}
		return yield(result)
	}}
}

// viewOfValue builds the view of an object that a policy or a test made. It is nil if that is no job.
func viewOfValue(object *ast.Term, s *settings.Settings) (*ast.Term, error) {
	plain, err := ast.JSON(object.Value)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(plain)
	if err != nil {
		return nil, err
	}
	tree, err := manifest.ParseJSON(data)
	if err != nil {
		return nil, err
	}
	w, err := workload.From(manifest.FromTree(tree))
	if w == nil || !analysis.InScope(w, s) {
		return nil, err
	}
	return viewOf(w, object, s), nil
}

func parseConfig(_ topdown.BuiltinContext, arguments []*ast.Term) (*ast.Term, error) {
	format := textOf(arguments[0])
	if format != "yaml" && format != "json" {
		return nil, fmt.Errorf("the format is yaml or json, not %s", arguments[0])
	}
	return parseDocuments("text."+format, []byte(textOf(arguments[1])))
}

func parseConfigFile(call topdown.BuiltinContext, arguments []*ast.Term) (*ast.Term, error) {
	name := filepath.Join(filepath.Dir(call.Location.File), textOf(arguments[0]))
	text, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return parseDocuments(name, text)
}
