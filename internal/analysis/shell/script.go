package shell

import (
	"slices"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/syntax"
)

var parsers = sync.Pool{New: func() any { return syntax.NewParser() }}

// scriptReader walks one script. context carries the flags that its commands inherit.
type scriptReader struct {
	*reader
	source  Word
	context Command
	nesting int
}

func (r *reader) addScript(source Word, outer Command, nesting int) {
	if nesting > maxNesting || len(source.Text) > maxScript || strings.Count(source.Text, "(")+strings.Count(source.Text, "{") > maxBrackets {
		r.script.Unreadable = true
		return
	}
	parser, _ := parsers.Get().(*syntax.Parser)
	file, err := parser.Parse(strings.NewReader(source.Text), "")
	parsers.Put(parser)
	if err != nil {
		r.script.Unreadable = true
		return
	}
	outer.Words, outer.InScript = nil, true
	scriptReader{r, source, outer, nesting}.walk(file)
}

func (s scriptReader) walk(root syntax.Node) {
	syntax.Walk(root, func(node syntax.Node) bool {
		inner := s
		switch node := node.(type) {
		case *syntax.Stmt:
			inner.context.Background = inner.context.Background || node.Background
		case *syntax.WhileClause:
			inner.context.Endless = s.context.Endless || !s.context.Conditional && isEndless(node)
			inner.context.Conditional = true
		case *syntax.IfClause, *syntax.ForClause, *syntax.CaseClause, *syntax.FuncDecl:
			inner.context.Conditional = true
		case *syntax.CmdSubst, *syntax.ProcSubst:
			inner.context.Substituted = true
		case *syntax.BinaryCmd:
			if node.Op == syntax.OrStmt || node.Op == syntax.AndStmt && holdsTest(node.X) {
				inner.context.Conditional = true
				s.walk(node.X)
				inner.walk(node.Y)
				return false
			}
		default:
			s.record(node)
		}
		if inner.context.Background == s.context.Background && inner.context.Conditional == s.context.Conditional &&
			inner.context.Substituted == s.context.Substituted {
			return true
		}
		inner.walk(node)
		return false
	})
}

// holdsTest tells "[ -n "$X" ] && run", a branch, from "cd /work && run", a sequence.
func holdsTest(statement *syntax.Stmt) bool {
	switch command := statement.Cmd.(type) {
	case *syntax.TestClause, *syntax.ArithmCmd:
		return true
	case *syntax.BinaryCmd:
		return holdsTest(command.X) || holdsTest(command.Y)
	default:
		return calls(command, "[", "test")
	}
}

func isEndless(loop *syntax.WhileClause) bool {
	if loop.Until || len(loop.Cond) != 1 || loop.Cond[0].Negated || !calls(loop.Cond[0].Cmd, "true", ":") {
		return false
	}
	endless := true
	syntax.Walk(loop, func(node syntax.Node) bool {
		endless = endless && !calls(node, "break", "exit", "exec", "kill")
		return endless
	})
	return endless
}

func calls(node syntax.Node, programs ...string) bool {
	call, ok := node.(*syntax.CallExpr)
	return ok && len(call.Args) > 0 && slices.Contains(programs, call.Args[0].Lit())
}

func (s scriptReader) record(node syntax.Node) {
	switch node := node.(type) {
	case *syntax.CallExpr:
		command := s.context
		command.Words = make([]Word, len(node.Args))
		for i, arg := range node.Args {
			command.Words[i] = s.word(arg)
		}
		s.addCommand(command, s.nesting)
	case *syntax.Assign:
		if node.Name != nil && !node.Naked {
			value := s.word(node.Value)
			value.Known = value.Known && !node.Append && node.Array == nil
			s.script.Assignments = append(s.script.Assignments, Assignment{node.Name.Value, value})
		}
	case *syntax.Redirect:
		s.script.Redirected = append(s.script.Redirected, s.word(node.Word))
		if node.Hdoc != nil {
			s.script.Redirected = append(s.script.Redirected, s.word(node.Hdoc))
		}
	case *syntax.WordIter:
		for _, item := range node.Items {
			s.script.Assignments = append(s.script.Assignments, Assignment{node.Name.Value, Word{Text: s.word(item).Text, Path: s.source.Path}})
		}
	case *syntax.ArithmExp:
		s.recordOperands(node.X)
	case *syntax.ParamExp:
		if node.Param != nil {
			s.script.References = append(s.script.References, Reference{node.Param.Value, hasFallback(node.Exp), s.source.Path})
		}
	}
}

// recordOperands finds the variables in $((N + 1)), which need no "$".
func (s scriptReader) recordOperands(expression syntax.ArithmExpr) {
	switch expression := expression.(type) {
	case *syntax.BinaryArithm:
		s.recordOperands(expression.X)
		s.recordOperands(expression.Y)
	case *syntax.ParenArithm:
		s.recordOperands(expression.X)
	case *syntax.Word:
		if name := expression.Lit(); syntax.ValidName(name) {
			s.script.References = append(s.script.References, Reference{Name: name, Path: s.source.Path})
		}
	}
}

func hasFallback(expansion *syntax.Expansion) bool {
	return expansion != nil && slices.Contains([]syntax.ParExpOperator{
		syntax.AlternateUnset, syntax.AlternateUnsetOrNull, syntax.DefaultUnset, syntax.DefaultUnsetOrNull, syntax.AssignUnset, syntax.AssignUnsetOrNull,
	}, expansion.Op)
}

func (s scriptReader) word(source *syntax.Word) Word {
	word := Word{Known: true, Path: s.source.Path}
	if source != nil {
		s.appendParts(&word, source.Parts, false)
	}
	return word
}

func (s scriptReader) appendParts(word *Word, parts []syntax.WordPart, quoted bool) {
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			word.Text += unescape(part.Value, quoted)
		case *syntax.SglQuoted:
			word.Text += part.Value
			// Kubernetes, or an outer shell, expands before these quotes are read.
			word.Known = word.Known && (s.source.Known || !strings.ContainsAny(part.Value, "$`"))
		case *syntax.DblQuoted:
			s.appendParts(word, part.Parts, true)
		default:
			word.Text += s.source.Text[part.Pos().Offset():part.End().Offset()]
			word.Known = false
		}
	}
}

func unescape(text string, quoted bool) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var plain strings.Builder
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' && i+1 < len(text) && (!quoted || strings.IndexByte("$`\"\\\n", text[i+1]) >= 0) {
			if i++; text[i] == '\n' {
				continue
			}
		}
		plain.WriteByte(text[i])
	}
	return plain.String()
}
