package site

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// sources are the Rego and the data in some folders.
type sources struct {
	modules map[string]*ast.Module
	data    ast.Object
}

type reader struct {
	sources
	withTests bool
	// seen holds real paths, so that a link can neither load a file twice nor lead in a circle.
	seen map[string]bool
}

// read loads files and folders. A folder with no Rego in it is refused unless it mayBeEmpty.
func read(paths []string, withTests, mayBeEmpty bool) (sources, error) {
	r := reader{sources{make(map[string]*ast.Module), ast.NewObject()}, withTests, make(map[string]bool)}
	var failures []error
	for _, path := range paths {
		failures = append(failures, r.visit(path, path, nil))
	}
	if err := errors.Join(failures...); err != nil || len(r.modules) > 0 || mayBeEmpty {
		return r.sources, err
	}
	return r.sources, fmt.Errorf("there is no .rego file in %s", strings.Join(paths, ", "))
}

// visit reads what is at location, and calls it name. Folders are those between the root and it.
func (r *reader) visit(name, location string, folders []string) error {
	location, err := filepath.EvalSymlinks(location)
	if err == nil {
		location, err = filepath.Abs(location)
	}
	if err != nil {
		return fmt.Errorf("policy %s: %w", name, err)
	}
	info, err := os.Stat(location)
	if err != nil || r.seen[location] {
		return err
	}
	switch base := filepath.Base(name); {
	case info.IsDir():
		r.seen[location] = true
		return r.visitFolder(name, location, folders)
	case !info.Mode().IsRegular(), strings.HasSuffix(base, "_test.rego") && !r.withTests:
		return nil
	case filepath.Ext(base) == ".rego":
		r.seen[location] = true
		return r.addModule(name, location)
	case base == "data.json" || base == "data.yaml" || base == "data.yml":
		r.seen[location] = true
		return r.addData(name, location, folders[:max(len(folders)-1, 0)])
	default:
		return nil
	}
}

func (r *reader) visitFolder(name, location string, folders []string) error {
	// The kubelet updates a ConfigMap by swapping this one link, so what is behind it is one version.
	if current, err := filepath.EvalSymlinks(filepath.Join(location, "..data")); err == nil {
		location = current
	}
	entries, err := os.ReadDir(location)
	failures := []error{err}
	for _, entry := range entries {
		if child := entry.Name(); !strings.HasPrefix(child, ".") {
			failures = append(failures, r.visit(filepath.Join(name, child), filepath.Join(location, child), append(folders, child)))
		}
	}
	return errors.Join(failures...)
}

func (r *reader) addModule(name, location string) error {
	text, err := os.ReadFile(location)
	if err != nil {
		return err
	}
	if text = manifest.Text(text); !utf8.Valid(text) {
		line := bytes.Count(text[:bytes.IndexRune(text, utf8.RuneError)], []byte("\n")) + 1
		return fmt.Errorf("%s:%d: this line is not UTF-8, which Rego needs; save the file as UTF-8", name, line)
	}
	module, err := parse(name, string(text))
	if err == nil {
		r.modules[name] = module
	}
	return err
}

// addData puts a data file where an OPA bundle would: teams/data.yaml is data.teams.
func (r *reader) addData(name, location string, folders []string) error {
	text, err := os.ReadFile(location)
	if err != nil {
		return err
	}
	value, err := parseDocuments(name, text)
	if err != nil {
		return err
	}
	for i := len(folders) - 1; i >= 0; i-- {
		value = ast.ObjectTerm(field(folders[i], value))
	}
	object, isMap := value.Value.(ast.Object)
	if !isMap {
		return fmt.Errorf("%s: the data at the top of a policy folder must be a map", name)
	}
	merged, fits := r.data.Merge(object)
	if !fits || object.Get(stringTerm("hpcpolicy")) != nil {
		return fmt.Errorf("%s: it sets a value that hpcpolicy or another data file has set", name)
	}
	r.data = merged
	return nil
}

// parseDocuments reads YAML or JSON as lint does. As in conftest, several documents make a list.
func parseDocuments(name string, text []byte) (*ast.Term, error) {
	file := manifest.Load(name, text)
	if len(file.Problems) > 0 {
		problem := file.Problems[0]
		return nil, fmt.Errorf("%s:%d:%d: %s", name, problem.At.Line, problem.At.Column, problem.Message)
	}
	documents := make([]*ast.Term, len(file.Objects))
	for i, object := range file.Objects {
		documents[i] = termOf(object.Tree())
	}
	switch len(documents) {
	case 0:
		return ast.ObjectTerm(), nil
	case 1:
		return documents[0], nil
	default:
		return ast.ArrayTerm(documents...), nil
	}
}
