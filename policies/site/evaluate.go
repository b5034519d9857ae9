package site

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/metrics"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/rule"
	"github.com/hpcpolicy/hpcpolicy/internal/workload"
)

// program is compiled Rego with its data. It is safe for concurrent use.
type program struct {
	compiler *ast.Compiler
	data     ast.Object
	params   *params
	timeout  time.Duration
	strict   bool
	// namesFiles is set if the Rego reads data.conftest, which costs a system call to fill in.
	namesFiles bool
}

func timeoutOf(site *config.Site) time.Duration {
	return time.Duration(site.TimeoutSeconds * float64(time.Second))
}

// query asks for the value of one Rego rule.
type query struct {
	ref  ast.Ref
	body ast.Body
	// at is the rule's first definition.
	at *ast.Location
}

const answer = ast.Var("answer")

func (p *program) prepare(ref ast.Ref) (*query, error) {
	body, err := p.compiler.QueryCompiler().Compile(ast.NewBody(ast.Equality.Expr(ast.NewTerm(answer), ast.NewTerm(ref))))
	if err != nil {
		return nil, explain(err)
	}
	q := &query{ref: ref, body: body}
	if definitions := p.compiler.GetRules(ref); len(definitions) > 0 {
		q.at = definitions[0].Location
	}
	return q, nil
}

// subject is an object as Rego sees it. The site's policies and the guardrails share it.
type subject struct {
	input, view *ast.Term
	functions   map[string]*topdown.Builtin
}

func subjectOf(pass *rule.Pass) *subject {
	return *workload.Once(&pass.Memo, func() *subject {
		s := &subject{input: termOf(pass.Object.Tree())}
		s.functions = map[string]*topdown.Builtin{
			parseConfigFunction.Name: function(parseConfig).as(parseConfigFunction),
			workloadFunction.Name: function(func(_ topdown.BuiltinContext, arguments []*ast.Term) (*ast.Term, error) {
				if arguments[0].Value != s.input.Value {
					return viewOfValue(arguments[0], pass.Settings)
				}
				if s.view == nil && pass.Workload != nil {
					s.view = viewOf(pass.Workload, s.input, pass.Settings)
				}
				return s.view, nil
			}).as(workloadFunction),
		}
		return s
	})
}

// evaluation is a program at work on one object. Its queries share one deadline, and what they compute.
type evaluation struct {
	*program
	*subject
	ctx    context.Context
	cancel topdown.Cancel
	store  storage.Store
	cache  topdown.VirtualCache
}

var errTimeout = errors.New("timeout")

// start begins an evaluation, which the caller ends.
func (p *program) start(pass *rule.Pass) (e *evaluation, end func()) {
	e = &evaluation{program: p, subject: subjectOf(pass), cancel: topdown.NewCancel(), cache: topdown.NewVirtualCache()}
	e.store = inmem.NewFromASTObject(p.dataFor(pass))
	var release context.CancelFunc
	e.ctx, release = context.WithTimeoutCause(pass.Context, p.timeout, errTimeout)
	forget := context.AfterFunc(e.ctx, e.cancel.Cancel)
	return e, func() {
		forget()
		release()
	}
}

func (p *program) dataFor(pass *rule.Pass) ast.Object {
	ours := ast.NewObject(field("params", p.params.in(pass.Object.Namespace)))
	if request := pass.Request; request != nil {
		groups := make([]*ast.Term, len(request.Groups))
		for i, group := range request.Groups {
			groups[i] = stringTerm(group)
		}
		ours.Insert(stringTerm("request"), ast.ObjectTerm(
			field("operation", stringTerm(string(request.Operation))), field("user", stringTerm(request.User)),
			field("groups", ast.ArrayTerm(groups...)), field("dry_run", ast.InternedTerm(request.DryRun)),
		))
	}
	data := ast.NewObject(field("hpcpolicy", ast.NewTerm(ours)))
	p.data.Foreach(data.Insert)
	if source := pass.Object.Source; source != nil && p.namesFiles {
		file, _ := filepath.Abs(source.File)
		data.Insert(stringTerm("conftest"), ast.ObjectTerm(field("file", ast.ObjectTerm(
			field("name", stringTerm(filepath.Base(file))), field("dir", stringTerm(filepath.Dir(file))),
		))))
	}
	return data
}

// value returns nil for a rule that is undefined.
func (e *evaluation) value(q *query) (value *ast.Term, err error) {
	defer func() {
		// The engine would survive a panic too, but a webhook that fails open would count it as a pass.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
		if err != nil {
			value, err, e.cache = nil, e.describe(q, err), topdown.NewVirtualCache()
		}
	}()
	transaction, err := e.store.NewTransaction(e.ctx)
	if err != nil {
		return nil, err
	}
	defer e.store.Abort(e.ctx, transaction)
	err = topdown.NewQuery(q.body).WithCompiler(e.compiler).WithStore(e.store).WithTransaction(transaction).
		WithInput(e.input).WithBuiltins(e.functions).WithVirtualCache(e.cache).WithCancel(e.cancel).
		WithStrictBuiltinErrors(e.strict).WithMetrics(metrics.NoOp()).
		Iter(e.ctx, func(result topdown.QueryResult) error {
			value = result[answer]
			return nil
		})
	return value, err
}

func (e *evaluation) describe(q *query, err error) error {
	switch failure, fromOPA := errors.AsType[*topdown.Error](err); {
	case errors.Is(context.Cause(e.ctx), errTimeout):
		return errorAt(q.at, "%s ran for more than %s and was stopped", q.ref, e.timeout)
	case e.ctx.Err() != nil:
		return errorAt(q.at, "%s was stopped: %v", q.ref, context.Cause(e.ctx))
	case fromOPA && failure.Location != nil:
		// Later lines list values, which may be secret.
		headline, _, _ := strings.Cut(failure.Message, "\n")
		return errorAt(failure.Location, "%s", strings.TrimSuffix(headline, ":"))
	default:
		return errorAt(q.at, "%s: %v", q.ref, err)
	}
}
