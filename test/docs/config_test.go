package docs

import (
	"encoding"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hpcpolicy/hpcpolicy/internal/config"
	"github.com/hpcpolicy/hpcpolicy/internal/manifest"
)

// schema is the part of JSON Schema that the config needs.
type schema struct {
	Dialect     string             `json:"$schema,omitzero"`
	Description string             `json:"description,omitzero"`
	Type        []string           `json:"type,omitzero"`
	Enum        []jsontext.Value   `json:"enum,omitzero"`
	Items       *schema            `json:"items,omitzero"`
	Properties  map[string]*schema `json:"properties,omitzero"`
	Others      jsontext.Value     `json:"additionalProperties,omitzero"`
}

func encode[T any](value T) jsontext.Value {
	text, err := json.Marshal(value, json.Deterministic(true))
	if err != nil {
		panic(err)
	}
	return text
}

func keyOf(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return strings.TrimPrefix(name, "-")
}

func choicesOf(t reflect.Type) []string {
	if choice, ok := reflect.TypeAssert[interface{ Values() []string }](reflect.New(t)); ok {
		return choice.Values()
	}
	return nil
}

func isText(t reflect.Type) bool {
	return t.Kind() == reflect.String || reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

func schemaOf(t reflect.Type) *schema {
	s := &schema{}
	for _, choice := range choicesOf(t) {
		s.Enum = append(s.Enum, encode(choice))
	}
	switch {
	case t == reflect.TypeFor[config.Level]():
		s.Enum = append(s.Enum, encode(false)) // YAML 1.1 reads off as false.
	case s.Enum != nil, t == reflect.TypeFor[jsontext.Value](), t.Kind() == reflect.Interface:
	case t.Kind() == reflect.Pointer:
		return schemaOf(t.Elem())
	case isText(t):
		s.Type = []string{"string"}
	case t.Kind() == reflect.Bool:
		s.Type = []string{"boolean"}
	case t.Kind() == reflect.Float64:
		s.Type = []string{"number"}
	case t.Kind() == reflect.Slice:
		s.Type, s.Items = []string{"array", "null"}, schemaOf(t.Elem())
	case t.Kind() == reflect.Map:
		s.Type, s.Others = []string{"object", "null"}, encode(schemaOf(t.Elem()))
	case t.Kind() == reflect.Struct:
		s.Type, s.Others, s.Properties = []string{"object", "null"}, encode(false), make(map[string]*schema)
		for _, field := range reflect.VisibleFields(t) {
			if key := keyOf(field); key != "" {
				s.Properties[key] = schemaOf(field.Type)
				s.Properties[key].Description = field.Tag.Get("doc")
			}
		}
	default:
		s.Type = []string{"integer"}
	}
	return s
}

func configSchema(t *testing.T) string {
	t.Helper()
	s := schemaOf(reflect.TypeFor[config.Config]())
	s.Dialect, s.Description = "http://json-schema.org/draft-07/schema#", "The config of hpcpolicy."
	text := encode(s)
	require.NoError(t, text.Indent(jsontext.WithIndent("  ")))
	return string(text) + "\n"
}

// withConfigSchema fills in the line of the chart's schema that describes its config value.
func withConfigSchema(chartSchema string) string {
	line := `    "config": ` + string(encode(schemaOf(reflect.TypeFor[config.Config]()))) + ","
	return regexp.MustCompile(`(?m)^    "config": .*$`).ReplaceAllLiteralString(chartSchema, line)
}

// writeKeys lists each key under a struct with its default. A list of structs has its keys under name[].
func writeKeys(table *strings.Builder, prefix string, value reflect.Value, listed map[reflect.Type]string) {
	if first, ok := listed[value.Type()]; ok {
		fmt.Fprintf(table, "| `%s*` | | The same keys as `%s*`. |\n", prefix, first)
		return
	}
	listed[value.Type()] = prefix
	for _, field := range reflect.VisibleFields(value.Type()) {
		if keyOf(field) == "" {
			continue
		}
		key, member := prefix+keyOf(field), value.FieldByIndex(field.Index)
		element := field.Type
		for !isText(element) && (element.Kind() == reflect.Slice || element.Kind() == reflect.Map || element.Kind() == reflect.Pointer) {
			element = element.Elem()
		}
		nested := element.Kind() == reflect.Struct && !isText(element)
		if nested && element == field.Type {
			writeKeys(table, key+".", member, listed)
			continue
		}
		meaning, initial := field.Tag.Get("doc"), ""
		if choices := choicesOf(element); choices != nil {
			meaning += " Values: `" + strings.Join(choices, "`, `") + "`."
		}
		if !member.IsZero() {
			initial = "`" + strings.ReplaceAll(string(encode(member.Interface())), `","`, `", "`) + "`"
		}
		fmt.Fprintf(table, "| `%s` | %s | %s |\n", key, initial, strings.NewReplacer("*", `\*`, "<", `\<`, "|", `\|`).Replace(meaning))
		if nested {
			writeKeys(table, key+map[reflect.Kind]string{reflect.Slice: "[]", reflect.Map: ".NAME"}[field.Type.Kind()]+".", reflect.Zero(element), listed)
		}
	}
}

func configKeys() string {
	var table strings.Builder
	table.WriteString("| Key | Default | Meaning |\n|---|---|---|\n")
	writeKeys(&table, "", reflect.ValueOf(*config.Default()), make(map[reflect.Type]string))
	return table.String()
}

func TestTheSchemaAgreesWithTheConfigReader(t *testing.T) {
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(configSchema(t)))
	require.NoError(t, err)
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource("config.json", document))
	validator := compiler.MustCompile("config.json")
	for text, valid := range map[string]bool{
		"{version: 1, rules: {mpi: warning, heat: off}, mutators: {volcano-add-env: false}}": true,
		"{exceptions: [{rule: mpi, reason: legacy, expires: 2030-01-31}], lint: }":           true,
		"{settings: {ascend: {release: v7.1}, kueue: {kinds: [Job, MPIJob]}}}":               true,
		"{site: {timeoutSeconds: 0.5}}":                                                      true,
		"{rules: {mpi: fatal}}":                                                              false,
		"{lint: {exclude: vendor}}":                                                          false,
		"{settings: {ascend: {release: v1}}}":                                                false,
		"{settings: {volcano: {allwaysSSH: 1}}}":                                             false,
	} {
		_, readErr := config.Parse(config.FileName, []byte(text))
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(string(manifest.Load("", []byte(text)).Objects[0].JSON())))
		require.NoError(t, err)
		assert.Equal(t, valid, readErr == nil, "the reader on %s: %v", text, readErr)
		assert.Equal(t, valid, validator.Validate(value) == nil, "the schema on %s", text)
	}
}
