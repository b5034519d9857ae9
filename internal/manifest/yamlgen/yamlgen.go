// Package yamlgen writes random YAML documents in every style that people use, for property tests.
package yamlgen

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Options turn on what makes a document hard to edit.
type Options struct {
	// Aliases adds anchors, aliases and merges; Duplicates lets a map repeat a key.
	Aliases, Duplicates bool
}

// Document returns a map. Each comment in it is "# note" and a number that no other has, then a full stop.
func Document(random *rand.Rand, options Options) string {
	g := generator{Rand: random, Options: options, step: Pick(random, "  ", "    ", " ")}
	text := Pick(random, "", "---\n", "# note0.\n") + strings.TrimPrefix(g.blockMap("", 0), "\n") + "\n"
	if g.oneIn(4) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}

// Pick returns one of the choices.
func Pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// Scalars are texts whose type depends on the version of YAML, or that look like syntax.
var Scalars = strings.Split("y|N|yes|No|on|OFF|oN|true|False|~|null|Null|nULL|0|-0|+12|017|089|0o17|0x1F|-0x1f|0b101|-0b11|1_000|_1|1_|"+
	"1.0|1.5|-.5|.5|1.|1e3|1E-2|1.5e+30|1e400|1e|.e1|0.1234567890123456789|9223372036854775807|9223372036854775808|18446744073709551616|"+
	"12:30|2001-12-14|2001-12-14T21:59:43Z|1.2.3|500m|16Gi|a#b|a b|a:b|--flag=1|-x|=|é昇腾|it's|a\\b|/dev/shm", "|")

var keys = strings.Fields(`a b c name spec x.io/k on 1 0x10 2.50 é "q" 'r' "s:t"`)

const maxDepth = 4

type generator struct {
	*rand.Rand
	Options
	step              string
	comments, anchors int
	// values and maps name the anchors that are complete, and so may be used.
	values, maps []string
}

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) comment(before string) string {
	if !g.oneIn(5) {
		return ""
	}
	g.comments++
	return fmt.Sprintf("%s# note%d.", before, g.comments)
}

func (g *generator) keys(atLeast int) []string {
	var chosen []string
	for _, i := range g.Perm(len(keys))[:atLeast+g.IntN(4)] {
		chosen = append(chosen, keys[i])
	}
	if g.Duplicates && len(chosen) > 0 && g.oneIn(4) {
		chosen = append(chosen, chosen[0])
	}
	return chosen
}

func (g *generator) blockMap(indent string, depth int) (text string) {
	for _, key := range g.keys(1) {
		if len(g.maps) > 0 && g.oneIn(6) {
			text += "\n" + indent + "<<: " + fmt.Sprintf(Pick(g.Rand, "*%[2]s", "[*%s, *%s]"), Pick(g.Rand, g.maps...), Pick(g.Rand, g.maps...))
		}
		text += Pick(g.Rand, "", "", "", "\n") + g.comment("\n"+indent) + "\n" + indent + key + Pick(g.Rand, ":", ":", ":", " :") + g.blockValue(indent, depth+1, true)
	}
	return text
}

func (g *generator) blockList(indent string, depth int) (text string) {
	for range 1 + g.IntN(3) {
		text += g.comment("\n"+indent) + "\n" + indent + "-" + g.blockValue(indent, depth+1, false)
	}
	return text
}

// blockValue is what follows a colon or a dash.
func (g *generator) blockValue(indent string, depth int, underKey bool) (text string) {
	anchor, inner := "", indent+g.step
	if g.Aliases && g.oneIn(5) {
		g.anchors++
		anchor = fmt.Sprint("a", g.anchors)
		text = " &" + anchor
		defer func() { g.values = append(g.values, anchor) }()
	}
	switch choice := g.IntN(12); {
	case choice < 2 && depth < maxDepth && !underKey && anchor == "":
		return " " + strings.TrimLeft(Pick(g.Rand, g.blockMap, g.blockMap, g.blockList)(indent+"  ", depth), "\n ")
	case choice < 3 && depth < maxDepth:
		text += g.comment(" ") + g.blockMap(inner, depth)
		if anchor != "" {
			g.maps = append(g.maps, anchor)
		}
		return text
	case choice < 5 && depth < maxDepth:
		if underKey && g.oneIn(2) {
			inner = indent
		}
		return text + g.comment(" ") + g.blockList(inner, depth)
	case choice == 5:
		return text + " " + Pick(g.Rand, "|", ">", "|-", ">-") + g.comment(" ") + "\n" + inner + "echo a: b\n\n" + inner + "  # text\n" + inner + "- done"
	case choice == 6:
		return text + Pick(g.Rand, "", " two\n"+inner+"lines", ` "two`+"\n"+inner+`lines"`, "\n"+inner+"below") + g.comment(" ")
	case choice == 7 && len(g.values) > 0 && anchor == "":
		return " *" + Pick(g.Rand, g.values...) + g.comment(" ")
	default:
		return text + Pick(g.Rand, " ", " ", "   ") + g.flowValue(inner, depth) + g.comment("  ")
	}
}

func (g *generator) flowValue(indent string, depth int) string {
	var entries []string
	brackets := "[]"
	switch choice := g.IntN(6); {
	case choice > 1 || depth > maxDepth:
		return g.scalar()
	case choice == 0:
		brackets = "{}"
		for _, key := range g.keys(0) {
			entries = append(entries, key+": "+g.flowValue(indent+g.step, depth+2))
		}
	default:
		for range g.IntN(4) {
			entries = append(entries, g.flowValue(indent+g.step, depth+2))
		}
	}
	if !g.oneIn(3) {
		padding := Pick(g.Rand, "", " ")
		return brackets[:1] + padding + strings.Join(entries, ", ") + padding + brackets[1:]
	}
	text := brackets[:1] + g.comment(" ")
	for i, entry := range entries {
		if i < len(entries)-1 || g.oneIn(2) {
			entry += ","
		}
		text += "\n" + indent + g.step + entry + g.comment(" ")
	}
	return text + "\n" + indent + brackets[1:]
}

func (g *generator) scalar() string {
	switch text := Pick(g.Rand, Scalars...); g.IntN(8) {
	case 0:
		return fmt.Sprintf("%q", text+Pick(g.Rand, "", "\n", ` # "`))
	case 1:
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	case 2:
		return Pick(g.Rand, "!!str "+text, "!custom "+text, `!!int "12"`, "!!float 3", "!!binary aGk=", "''")
	default:
		return text
	}
}
